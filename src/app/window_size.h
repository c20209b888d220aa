/* In layout units. */
#pragma once

/* A desktop's window is no smaller. Below either, as in a browser, the layout is compact. */
enum { LEAST_WINDOW_WIDTH = 800, LEAST_WINDOW_HEIGHT = 600 };
enum { USUAL_WINDOW_WIDTH = 1280, USUAL_WINDOW_HEIGHT = 800 };
enum { LEAST_UPRIGHT_WIDTH = 320, LEAST_UPRIGHT_HEIGHT = 440 };
enum { LEAST_SIDEWAYS_WIDTH = 560, LEAST_SIDEWAYS_HEIGHT = 280 };
