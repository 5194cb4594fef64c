#include "solver/guide/kits.h"

#include "schema/fields.h"
#include "sim/world/behaviour.h"

double slip_kit_number(const SlipKit *kit, const char *key, double otherwise)
{
    const SlipField *field = kit->custom ? NULL : slip_schema_find(&kit->behaviour->schema, key);
    return field ? G_STRUCT_MEMBER(double, kit->fields, field->offset) : otherwise;
}

bool slip_kit_is_crate(const SlipKit *kit)
{
    return kit->behaviour->is_pushed && !slip_kit_is_fixed(kit);
}

bool slip_kit_is_fixed(const SlipKit *kit)
{
    return kit->roam == 0 && slip_kit_number(kit, "speed", 0) == 0;
}
