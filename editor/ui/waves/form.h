/* The numbers of a wave, under four tabs: its grid, motion, fire and dive. */
#pragma once

#include "ui/waves/wave_buffer.h"

GtkWidget *slip_wave_form_new(SlipWaveBuffer *buffer);
