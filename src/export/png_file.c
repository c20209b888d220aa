/* PNG out, and its scene back in. The scene is a compressed iTXt chunk. */
#include "export/png_file.h"

#include "export/embedded_scene.h"
#include "export/input.h"
#include "view/figure.h"

#include <errno.h>
#include <png.h>
#include <string.h>

enum { COMPRESSION = 6, BIT_DEPTH = 8, MOST_CHUNKS = 12 };

static void on_error(png_structp png, png_const_charp message) {
    const int cause = errno;
    problem_set(png_get_error_ptr(png), false, "libpng reports \"%s\"", message);
    errno = cause;
    png_longjmp(png, 1);
}

/* libpng drops a text chunk that is damaged or too large with only a warning. */
static void on_warning(png_structp png, png_const_charp message) {
    if (strncmp(message, "iTXt", strlen("iTXt")) == 0)
        on_error(png, message);
}

static void describe_pixels(png_structp png) {
    const uint32_t probe = 1;
    const bool little_endian = *(const unsigned char *)&probe;
    png_set_filler(png, 0, little_endian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (little_endian)
        png_set_bgr(png);
}

static bool encode(png_structp png, png_infop info, const image *picture,
                   const buffer *scene_text) {
    char keyword[] = PNG_SCENE_KEYWORD;
    png_text chunk = {
        .compression = PNG_ITXT_COMPRESSION_zTXt, .key = keyword, .text = scene_text->bytes};
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_compression_level(png, COMPRESSION);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, BIT_DEPTH,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_set_text(png, info, &chunk, 1);
    png_write_info(png, info);
    describe_pixels(png);
    for (ptrdiff_t y = 0; y < picture->height; y++)
        png_write_row(png, (png_const_bytep)(picture->pixels + y * picture->width));
    png_write_end(png, NULL);
    return true;
}

bool png_file_write(const outfile *file, const image *picture, const buffer *scene_text,
                    problem *error) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file->stream);
    const bool written = info ? encode(png, info, picture, scene_text) : out_of_memory(error);
    if (ferror(file->stream))
        (void)outfile_failed(file, error);
    png_destroy_write_struct(&png, &info);
    return written;
}

typedef struct {
    const char *next;
    size_t left;
} source;

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    source *from = png_get_io_ptr(png);
    if (size > from->left)
        png_error(png, "it ends too soon");
    memcpy(to, from->next, size);
    from->next += size;
    from->left -= size;
}

/* Reads to the very end, without keeping the pixels, to learn that the file is whole. */
static void read_through(png_structp png, png_infop info) {
    png_read_info(png, info);
    const uint64_t width = png_get_image_width(png, info);
    const uint64_t height = png_get_image_height(png, info);
    if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE ||
        width * height > MAX_PICTURE_PIXELS)
        png_error(png,
                  "it claims more than the limit of 16,384 pixels a side and 64 million in all");
    for (uint64_t rows = height * (uint64_t)png_set_interlace_handling(png); rows > 0; rows--)
        png_read_row(png, NULL, NULL);
    png_read_end(png, info);
}

static bool decode(png_structp png, png_infop info, buffer *text) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_chunk_malloc_max(png, MAX_FILE_SIZE);
    png_set_chunk_cache_max(png, MOST_CHUNKS);
    read_through(png, info);
    png_textp chunks = NULL;
    const int count = png_get_text(png, info, &chunks, NULL);
    for (int i = 0; i < count && text->size == 0; i++)
        if (strcmp(chunks[i].key, PNG_SCENE_KEYWORD) == 0)
            buffer_puts(text, chunks[i].text);
    return true;
}

/* libpng allocates whatever length a chunk claims, up to 2 GiB, before it finds the file shorter.
 */
static bool chunks_fit(const char *bytes, size_t size) {
    enum { SIGNATURE = 8, FIELD = 4, OVERHEAD = 3 * FIELD };
    for (size_t at = SIGNATURE; at + OVERHEAD <= size;) {
        const size_t length = png_get_uint_32((png_const_bytep)bytes + at);
        if (length > size - at - OVERHEAD)
            return false;
        if (memcmp(bytes + at + FIELD, "IEND", FIELD) == 0)
            return true;
        at += length + OVERHEAD;
    }
    return false;
}

bool png_read_scene(const char *bytes, size_t size, buffer *text, problem *error) {
    if (!chunks_fit(bytes, size))
        return fail(error, "this PNG is cut short or damaged: it ends before its last chunk does");
    source from = {bytes, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &from, read_bytes);
    const bool whole = info && decode(png, info, text);
    if (!info)
        (void)out_of_memory(error);
    else if (!whole)
        problem_prefix(error, "this PNG is cut short or damaged: ");
    png_destroy_read_struct(&png, &info, NULL);
    return whole;
}
