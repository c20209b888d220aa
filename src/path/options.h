#pragma once

#include <tilechase/tilechase.h>

bool tc_options_valid(const tc_options *options);
