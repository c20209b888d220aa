/* A picture goes on as a PNG, which keeps its scene, and as the bitmap that any program reads. */
#include "os/clipboard.h"

#include "os/windows/win32.h"

#include <glib.h>
#include <png.h>
#include <shellapi.h>

enum { OPEN_TRIES = 40, OPEN_PAUSE_MS = 25, PIXEL_BYTES = 3, PIXEL_BITS = 24, ROW_ALIGNMENT = 4 };

static UINT png_format(void) {
    return RegisterClipboardFormatW(L"PNG");
}

/* The clipboard wants a window for an owner, and other programs have it open for moments. */
static HWND open_clipboard(const atomic_bool *cancelled, problem *error) {
    HWND owner = CreateWindowW(L"STATIC", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    for (int tries = 0; owner && tries < OPEN_TRIES && !*cancelled; tries++) {
        if (OpenClipboard(owner))
            return owner;
        Sleep(OPEN_PAUSE_MS);
    }
    DestroyWindow(owner);
    (void)fail(error, "problem.clipboard-busy");
    return NULL;
}

static void close_clipboard(HWND owner) {
    CloseClipboard();
    DestroyWindow(owner);
}

/* Its rows run upward. */
static BITMAPINFOHEADER bitmap_header(LONG width, LONG height) {
    return (BITMAPINFOHEADER){.biSize = sizeof(BITMAPINFOHEADER),
                              .biWidth = width,
                              .biHeight = height,
                              .biPlanes = 1,
                              .biBitCount = PIXEL_BITS};
}

static int32_t row_size(LONG width) {
    return (width * PIXEL_BYTES + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
}

/* What is transparent becomes white. */
static bool add_bitmap(buffer *bitmap, const buffer *png) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, png->bytes, png->size))
        return false;
    const BITMAPINFOHEADER header = bitmap_header((LONG)image.width, (LONG)image.height);
    const size_t size = (size_t)row_size(header.biWidth) * image.height;
    buffer_add(bitmap, &header, sizeof header);
    void *rows = buffer_grow(bitmap, size);
    image.format = PNG_FORMAT_BGR;
    const png_color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const bool is_read = rows && png_image_finish_read(&image, &white, memset(rows, 0, size),
                                                       -row_size(header.biWidth), NULL);
    png_image_free(&image);
    return is_read;
}

static bool offer(UINT format, const buffer *bytes) {
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes->size);
    void *copy = memory ? GlobalLock(memory) : NULL;
    if (copy) {
        memcpy(copy, bytes->bytes, bytes->size);
        GlobalUnlock(memory);
    }
    if (copy && SetClipboardData(format, memory))
        return true;
    GlobalFree(memory);
    return false;
}

bool clipboard_copy_png(const buffer *png, const atomic_bool *cancelled, problem *error) {
    buffer bitmap = {0};
    HWND owner =
        add_bitmap(&bitmap, png) || out_of_memory(error) ? open_clipboard(cancelled, error) : NULL;
    const bool is_copied =
        owner && ((EmptyClipboard() && offer(png_format(), png) && offer(CF_DIB, &bitmap)) ||
                  out_of_memory(error));
    if (owner)
        close_clipboard(owner);
    buffer_free(&bitmap);
    return is_copied;
}

/* SDL takes text of any length here. */
bool clipboard_copy_long_text(const buffer *text, bool *is_copied, const atomic_bool *cancelled,
                              problem *error) {
    (void)text, (void)cancelled, (void)error;
    *is_copied = false;
    return true;
}

bool clipboard_has_text_tool(void) {
    return false;
}

/* As the file:// addresses that other desktops give. */
static void take_files(buffer *bytes, HDROP files) {
    wide_text path;
    for (UINT i = 0; DragQueryFileW(files, i, path.text, PATH_SIZE); i++) {
        g_autofree char *address = g_filename_to_uri(path_of_wide(path.text).text, NULL, NULL);
        buffer_printf(bytes, "%s\n", address ? address : "");
    }
}

static bool take_png(buffer *bytes, HGLOBAL memory, problem *error) {
    if (GlobalSize(memory) > MAX_FILE_SIZE)
        return fail(error, "problem.paste-too-large");
    const void *png = GlobalLock(memory);
    if (png)
        buffer_add(bytes, png, GlobalSize(memory));
    GlobalUnlock(memory);
    return true;
}

static bool add_png(buffer *png, BITMAPINFOHEADER header, const void *rows) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)header.biWidth,
                       .height = (png_uint_32)header.biHeight,
                       .format = PNG_FORMAT_BGR};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *written = g_try_malloc(size);
    if (!written || !png_image_write_to_memory(&image, written, &size, 0, rows,
                                               -row_size(header.biWidth), NULL))
        return false;
    buffer_add(png, written, size);
    return true;
}

static bool take_bitmap(buffer *bytes, HBITMAP bitmap, problem *error) {
    BITMAP shape;
    if (!GetObjectW(bitmap, sizeof shape, &shape))
        return true;
    if ((int64_t)shape.bmWidth * shape.bmHeight * PIXEL_BYTES > MAX_FILE_SIZE)
        return fail(error, "problem.paste-too-large");
    BITMAPINFO wanted = {.bmiHeader = bitmap_header(shape.bmWidth, shape.bmHeight)};
    g_autofree void *rows = g_try_malloc_n((gsize)row_size(shape.bmWidth), (gsize)shape.bmHeight);
    HDC screen = GetDC(NULL);
    const bool is_read =
        rows && GetDIBits(screen, bitmap, 0, (UINT)shape.bmHeight, rows, &wanted, DIB_RGB_COLORS);
    ReleaseDC(NULL, screen);
    return (is_read && add_png(bytes, wanted.bmiHeader, rows)) || out_of_memory(error);
}

bool clipboard_paste(buffer *bytes, bool wants_text, const atomic_bool *cancelled, problem *error) {
    (void)wants_text;
    HWND owner = open_clipboard(cancelled, error);
    if (!owner)
        return false;
    UINT wanted[] = {CF_HDROP, png_format(), CF_BITMAP};
    const int format = GetPriorityClipboardFormat(wanted, COUNT(wanted));
    HANDLE offered = format > 0 ? GetClipboardData((UINT)format) : NULL;
    bool is_taken = true;
    if (offered && format == CF_HDROP)
        take_files(bytes, offered);
    else if (offered)
        is_taken = format == CF_BITMAP ? take_bitmap(bytes, offered, error)
                                       : take_png(bytes, offered, error);
    close_clipboard(owner);
    return is_taken;
}
