/* The numbers of a wave, under four tabs: its grid, motion, fire and dive. */
#pragma once

#include "ui/waves/wave_buffer.h"

#define SLIP_TYPE_WAVE_FORM (slip_wave_form_get_type())
G_DECLARE_FINAL_TYPE(SlipWaveForm, slip_wave_form, SLIP, WAVE_FORM, GtkBox)

/* Borrows the buffer, and edits it from then on. */
void slip_wave_form_show(SlipWaveForm *self, SlipWaveBuffer *buffer);
