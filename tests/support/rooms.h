/* Maps that lead to one another. Each is a floor, 40 tiles long, with some objects on it. */
#pragma once

/* Places are in pixels, 16 to a tile. */
#define ROOM(objects)                                                                              \
    "<map version='1.8' orientation='orthogonal' width='40' height='12' tilewidth='16' "           \
    "tileheight='16'><objectgroup id='1'><object id='1' y='160' width='640' height='32'>"          \
    "<properties>" WITH("Collision", "solid") "</properties></object>" objects                     \
                                              "</objectgroup></map>"

#define WITH(key, value) "<property name='" key "' value='" value "'/>"

#define START_AT(id, name, x)                                                                      \
    "<object id='" #id "' name='" name "' type='PlayerStart' x='" #x "' y='150'><point/></object>"

/* From the floor to well above any jump. */
#define ZONE_AT(id, class, x, properties)                                                          \
    "<object id='" #id "' type='" class "' x='" #x "' y='0' width='16' height='160'>"              \
                                        "<properties>" properties "</properties></object>"

#define GOAL_AT(id, x, properties) ZONE_AT(id, "Goal", x, properties)
