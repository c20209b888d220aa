#pragma once

#include "draw/text_metrics.h"

/* Measures text in the fonts that the browser will draw it with. */
text_metrics browser_metrics(void);
