/* What Slipway's own programs need of sound beyond SlipAudio in slipway/sdl.h. */
#pragma once

#include "base/files.h"

/* Whether SlipAudio could play a file, as music or else as an effect. It needs no sound card, and
 * may be called on any thread. */
bool slip_audio_decodes(SlipFiles *files, const char *path, bool as_music, GError **error);
