/* Decoded images, read through a SlipFiles and kept until they are forgotten.
 *
 * A SlipPictures is reference counted, and belongs to one thread. */
#pragma once

#include "base/files.h"
#include "base/problems.h"
#include "map/image.h"
#include "map/rect.h"

#include <slipway/sdl.h>

typedef struct SlipPictures SlipPictures;

/* ARGB8888, not premultiplied. */
typedef struct SDL_Surface SlipPicture;

SlipPictures *slip_pictures_new(SlipFiles *files);
SlipPictures *slip_pictures_ref(SlipPictures *pictures);
void slip_pictures_unref(SlipPictures *pictures);

/* The image with its colour key made clear, borrowed, or NULL when it cannot be read. */
SlipPicture *slip_pictures_get(SlipPictures *pictures, const SlipImage *image, GError **error);

/* An image that stands for the whole file at `path`, with its size, borrowed. NULL when the file
 * cannot be read. */
const SlipImage *slip_pictures_describe(SlipPictures *pictures, const char *path);

/* What is drawn in place of an image that cannot be read. Borrowed. */
SlipPicture *slip_pictures_placeholder(SlipPictures *pictures);

/* A part of a picture, averaged down to a smaller size. Borrowed until the next call. */
SlipPicture *slip_pictures_shrunk(SlipPictures *pictures, SlipPicture *picture, SlipRect part,
                                  int width, int height);

SlipPixels slip_picture_pixels(const SlipPicture *picture);

/* The size of an image file, in pixels. */
bool slip_pictures_measure(SlipPictures *pictures, const char *path, int *width, int *height,
                           GError **error);

/* Lists the images so far whose headers were sound but whose pixels could not be decoded. Loading
 * a map or a level reports every other fault of an image. */
void slip_pictures_report_damage(SlipPictures *pictures, SlipProblems *problems);

/* Drops what was read from `path`, or everything with NULL, so that it is read again. */
void slip_pictures_forget(SlipPictures *pictures, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPictures, slip_pictures_unref)
