/* The numbers of a wave, under four tabs: its grid, motion, fire and dive. */
#pragma once

#include "ui/waves/wave_buffer.h"

/* Fills `pages` with rows that borrow the buffer, and edit it. */
void slip_wave_form_show(GtkStack *pages, SlipWaveBuffer *buffer);
