#include "export/gif_write.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { UNCHANGED = PALETTE_COLORS, COLOR_BITS = 8, BLOCK_SIZE = 255 };

struct gif_writer {
    const outfile *file;
    palette *colors;
    GifFileType *gif;
    uint8_t *shown;  /* every pixel as a viewer has it by now */
    uint8_t *change; /* the frame being written */
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    const gif_writer *writer = gif->UserData;
    return (int)fwrite(bytes, 1, (size_t)size, writer->file->stream);
}

static bool put_extension(GifFileType *gif, int code, const char *bytes, size_t size,
                          size_t first_block) {
    bool put = EGifPutExtensionLeader(gif, code) == GIF_OK;
    for (size_t block = first_block; put && size > 0; block = BLOCK_SIZE) {
        block = block < size ? block : size;
        put = EGifPutExtensionBlock(gif, (int)block, bytes) == GIF_OK;
        bytes += block;
        size -= block;
    }
    return put && EGifPutExtensionTrailer(gif) == GIF_OK;
}

static bool put_header(gif_writer *writer, const image *first, const buffer *scene_text) {
    static const char loop_forever[] = "NETSCAPE2.0\1\0\0";
    GifColorType entries[1 << COLOR_BITS] = {{0}};
    for (int i = 0; i < PALETTE_COLORS; i++) {
        const color entry = palette_color(writer->colors, i);
        entries[i] = (GifColorType){(GifByteType)color_channel(entry, RED),
                                    (GifByteType)color_channel(entry, GREEN),
                                    (GifByteType)color_channel(entry, BLUE)};
    }
    const ColorMapObject map = {
        .ColorCount = COUNT(entries), .BitsPerPixel = COLOR_BITS, .Colors = entries};
    EGifSetGifVersion(writer->gif, true);
    return EGifPutScreenDesc(writer->gif, first->width, first->height, COLOR_BITS, 0, &map) ==
               GIF_OK &&
           put_extension(writer->gif, APPLICATION_EXT_FUNC_CODE, loop_forever,
                         sizeof loop_forever - 1, strlen("NETSCAPE2.0")) &&
           put_extension(writer->gif, COMMENT_EXT_FUNC_CODE, scene_text->bytes, scene_text->size,
                         BLOCK_SIZE);
}

gif_writer *gif_begin(const outfile *file, palette *colors, const image *first,
                      const buffer *scene_text, problem *error) {
    const size_t pixels = (size_t)first->width * (size_t)first->height;
    gif_writer *writer = malloc(sizeof *writer);
    if (writer) {
        int code;
        *writer = (gif_writer){file, colors, EGifOpen(writer, write_bytes, &code), malloc(pixels),
                               malloc(pixels)};
    }
    if (!writer || !writer->gif || !writer->shown || !writer->change) {
        (void)out_of_memory(error);
    } else if (put_header(writer, first, scene_text)) {
        memset(writer->shown, UNCHANGED, pixels);
        return writer;
    } else {
        (void)outfile_failed(file, error);
    }
    gif_end(writer);
    return NULL;
}

typedef struct {
    int left, top, right, bottom;
} edges;

static void compare_patch(gif_writer *writer, const image *frame, pixel_box area, edges *found) {
    for (int y = area.y; y < area.y + area.h; y++) {
        const ptrdiff_t start = (ptrdiff_t)y * frame->width;
        uint8_t *change = writer->change + start;
        uint8_t *shown = writer->shown + start;
        palette_map(writer->colors, frame->pixels + start + area.x, area.w, change + area.x);
        for (int x = area.x; x < area.x + area.w; x++) {
            if (change[x] == shown[x]) {
                change[x] = UNCHANGED;
                continue;
            }
            shown[x] = change[x];
            *found = (edges){x < found->left ? x : found->left, y < found->top ? y : found->top,
                             x < found->right ? found->right : x + 1,
                             y < found->bottom ? found->bottom : y + 1};
        }
    }
}

/* Fills in writer->change, and returns the least box around the pixels that really differ. */
static pixel_box find_change(gif_writer *writer, const image *frame) {
    const pixel_box extent = frame->changed.extent;
    edges found = {frame->width, frame->height, 0, 0};
    for (ptrdiff_t y = extent.y; y < extent.y + extent.h; y++)
        memset(writer->change + y * frame->width + extent.x, UNCHANGED, (size_t)extent.w);
    for (int i = 0; i < frame->changed.count; i++)
        compare_patch(writer, frame, frame->changed.boxes[i], &found);
    return (pixel_box){found.left, found.top, found.right - found.left, found.bottom - found.top};
}

bool gif_add(gif_writer *writer, const image *frame, int centiseconds, problem *error) {
    pixel_box area = find_change(writer, frame);
    if (area.w <= 0) {
        area = (pixel_box){0, 0, 1, 1};
        writer->change[0] = UNCHANGED;
    }
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds, UNCHANGED};
    GifByteType packed[4];
    bool put = EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE,
                                (int)EGifGCBToExtension(&control, packed), packed) == GIF_OK &&
               EGifPutImageDesc(writer->gif, area.x, area.y, area.w, area.h, false, NULL) == GIF_OK;
    for (ptrdiff_t y = area.y; put && y < area.y + area.h; y++)
        put =
            EGifPutLine(writer->gif, writer->change + y * frame->width + area.x, area.w) == GIF_OK;
    return (put && !ferror(writer->file->stream)) || outfile_failed(writer->file, error);
}

void gif_end(gif_writer *writer) {
    if (!writer)
        return;
    int code;
    if (writer->gif)
        EGifCloseFile(writer->gif, &code);
    free(writer->shown);
    free(writer->change);
    free(writer);
}
