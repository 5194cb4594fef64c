#include "ui/pools/pool_meter.h"

#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <math.h>

struct _SlipPoolMeter {
    GtkBox parent_instance;
    GtkWidget *count, *bar;
};

G_DEFINE_FINAL_TYPE(SlipPoolMeter, slip_pool_meter, GTK_TYPE_BOX)

static char *format_count(double count)
{
    if (isnan(count))
        return g_strdup("–");
    return isinf(count) ? g_strdup("∞") : g_strdup_printf("%.0f", count);
}

void slip_pool_meter_show(SlipPoolMeter *self, SlipPoolReading reading)
{
    g_autofree char *text = format_count(reading.count);
    gtk_label_set_text(GTK_LABEL(self->count), text);

    double share = reading.count > 0 ? fmin(reading.count / MAX(reading.size, 1), 1) : 0;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), reading.is_over ? 1 : share);
    slip_widget_set_class(GTK_WIDGET(self), "over", reading.is_over);
    slip_widget_set_class(GTK_WIDGET(self), "idle", share == 0 && !reading.is_over);
    slip_widget_set_label(self->bar, reading.description);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), reading.description);
}

static void slip_pool_meter_class_init(SlipPoolMeterClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "poolmeter");
    slip_template_set(class, "pools/pool_meter.ui");
    SLIP_BIND_CHILDREN(class, SlipPoolMeter, count, bar);
}

static void slip_pool_meter_init(SlipPoolMeter *self)
{
    slip_template_init(self);
}
