/* Finds a class by its name, its traits or an object. */
#include "game/classes.h"

#include "base/text.h"
#include "game/vocabulary.h"

bool slip_class_has(SlipClassId class_id, unsigned traits)
{
    if (class_id >= SLIP_CLASS_COUNT)
        return false;
    SlipZoneTraits zone = slip_classes[class_id].zone;
    unsigned of_zone = (zone.wins ? SLIP_TRAIT_WINS : 0) |
                       (zone.restarts ? SLIP_TRAIT_RESTARTS : 0) |
                       (zone.opens_gate ? SLIP_TRAIT_OPENS_GATE : 0) |
                       (zone.confines_view ? SLIP_TRAIT_CONFINES_VIEW : 0);
    return (slip_classes[class_id].traits | of_zone) & traits;
}

bool slip_object_has(const SlipMap *map, const SlipObject *object, unsigned traits)
{
    const SlipClass *class = slip_object_class(map, object);
    return class && slip_class_has(class->id, traits);
}

const SlipClass *slip_class_with(SlipClassTrait trait)
{
    for (SlipClassId id = 0; id < SLIP_CLASS_COUNT; id++) {
        if (slip_class_has(id, trait))
            return &slip_classes[id];
    }
    g_assert_not_reached();
}

const SlipClass *slip_class_find(const char *name)
{
    for (size_t i = 0; i < SLIP_CLASS_COUNT; i++) {
        if (slip_name_equal(slip_classes[i].schema.name, name))
            return &slip_classes[i];
    }
    return NULL;
}

const SlipClass *slip_class_find_beside(const SlipEntityTypes *types, const char *name)
{
    const SlipClass *class = slip_class_find(name);
    bool yields = class && types && slip_class_has(class->id, SLIP_TRAIT_YIELDS_NAME);
    return yields && slip_entity_types_find(types, name) ? NULL : class;
}

const SlipClass *slip_object_class(const SlipMap *map, const SlipObject *object)
{
    return slip_class_find_beside(map->vocabulary ? map->vocabulary->types : NULL,
                                  slip_object_class_name(map, object));
}
