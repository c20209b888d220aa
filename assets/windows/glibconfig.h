/* What GLib's headers ask about 64-bit Windows. The package with its DLL and headers lacks this. */
#pragma once

#include <float.h>
#include <glib/gmacros.h>
#include <limits.h>
#include <stdint.h>

#define GLIB_MAJOR_VERSION 2
#define GLIB_MINOR_VERSION 88
#define GLIB_MICRO_VERSION 3

#define G_OS_WIN32
#define G_PLATFORM_WIN32
#define G_DIR_SEPARATOR '\\'
#define G_DIR_SEPARATOR_S "\\"
#define G_SEARCHPATH_SEPARATOR_S ";"
#define G_BYTE_ORDER G_LITTLE_ENDIAN
#define GLIB_SIZEOF_LONG 4
#define GLIB_SIZEOF_SIZE_T 8
#define GLIB_SIZEOF_VOID_P 8
#define G_MAXUINT UINT_MAX
#define G_MAXULONG ULONG_MAX
#define G_MAXSIZE SIZE_MAX
#define G_GINT64_CONSTANT(value) INT64_C(value)
#define G_GUINT64_CONSTANT(value) UINT64_C(value)

/* For an enum in its headers that tilechase has no use for. */
#define GLIB_SYSDEF_POLLIN
#define GLIB_SYSDEF_POLLOUT
#define GLIB_SYSDEF_POLLPRI
#define GLIB_SYSDEF_POLLHUP
#define GLIB_SYSDEF_POLLERR
#define GLIB_SYSDEF_POLLNVAL

typedef int8_t gint8;
typedef uint8_t guint8;
typedef int16_t gint16;
typedef uint16_t guint16;
typedef int32_t gint32;
typedef uint32_t guint32;
typedef int64_t gint64, goffset, gssize, gintptr;
typedef uint64_t guint64, gsize, guintptr;
typedef void *GPid;
