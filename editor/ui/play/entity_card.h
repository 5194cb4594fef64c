/* The state of the entity that a session inspects, and the way to the object that made it. It is
 * hidden while there is none. */
#pragma once

#include "ui/play/session.h"

/* Borrows the session. */
GtkWidget *slip_entity_card_new(SlipPlaySession *session);
