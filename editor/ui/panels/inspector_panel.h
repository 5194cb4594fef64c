/* For window/panel_list.c, which can include the header below instead. */
#include "ui/inspector/inspector_panel.h"
