/* The state of the entity that a session inspects, and the way to the object that made it. It is
 * hidden while there is none. */
#pragma once

#include "ui/play/session.h"

#define SLIP_TYPE_ENTITY_CARD (slip_entity_card_get_type())
G_DECLARE_FINAL_TYPE(SlipEntityCard, slip_entity_card, SLIP, ENTITY_CARD, GtkBox)

GtkWidget *slip_entity_card_new(SlipPlaySession *session);
