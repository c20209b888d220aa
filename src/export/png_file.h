/* The old name of png_write.h. */
#pragma once

#include "export/png_write.h"
