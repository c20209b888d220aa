/* Tiles, directions and errors. */
#ifndef TILECHASE_BASE_H
#define TILECHASE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TC_VERSION_MAJOR 1
#define TC_VERSION_MINOR 2
#define TC_VERSION_PATCH 0

#if defined(_WIN32) && defined(TC_BUILDING_DLL)
#define TC_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TC_API __attribute__((visibility("default")))
#else
#define TC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* 0,0 is the top left. A step moves to one of the eight neighbours. */
typedef struct {
    int32_t col, row;
} tc_tile;

typedef enum { TC_N, TC_NE, TC_E, TC_SE, TC_S, TC_SW, TC_W, TC_NW, TC_PAUSE } tc_direction;

/* A call that fails to make an object leaves NULL in its last argument. After TC_BAD_ARGUMENT, the
 * object's tc_*_error says which argument it was. */
typedef enum {
    TC_OK,
    TC_BAD_ARGUMENT,
    TC_NO_MEMORY,
    TC_TOO_LONG,
    TC_NO_ROUTE,
    /* Only from tc_*_advance: */
    TC_UNFINISHED, /* the budget is spent: call again */
    TC_NEEDS_MOVE  /* call tc_chase_give_move */
} tc_status;

TC_API const char *tc_status_text(tc_status status);

#ifdef __cplusplus
}
#endif
#endif
