/* A count beside a bar that shows it against the size of its pool. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define SLIP_TYPE_POOL_METER (slip_pool_meter_get_type())
G_DECLARE_FINAL_TYPE(SlipPoolMeter, slip_pool_meter, SLIP, POOL_METER, GtkBox)

typedef struct {
    double count; /* it may be INFINITY, and is NAN when nothing was measured */
    int size;
    bool is_over;
    const char *description;
} SlipPoolReading;

void slip_pool_meter_show(SlipPoolMeter *self, SlipPoolReading reading);
