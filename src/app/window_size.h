/* In layout units. */
#pragma once

enum { LEAST_WINDOW_WIDTH = 800, LEAST_WINDOW_HEIGHT = 600 };
enum { USUAL_WINDOW_WIDTH = 1280, USUAL_WINDOW_HEIGHT = 800 };
