#pragma once

#include <tilechase/tilechase.h>

tc_tile tc_basic_step(tc_tile at, tc_tile prey);

#define TC_FLOAT_START (-0.5F)

/* Moves `line` one step as the float `*e` decides, and returns e as it was tested. */
float tc_float_step(tc_stepper *line, float *e);
