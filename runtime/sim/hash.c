#include "sim/hash.h"

void slip_hash_edges(SlipHash *hash, SlipEdges edges)
{
    slip_hash_point(hash, (SlipPoint){edges.left, edges.top});
    slip_hash_point(hash, (SlipPoint){edges.right, edges.bottom});
}

void slip_hash_name(SlipHash *hash, const char *name)
{
    for (; *name; name++)
        slip_hash_integer(hash, (guchar)g_ascii_tolower(*name));
    slip_hash_integer(hash, 0);
}

void slip_hash_record(SlipHash *hash, const SlipSchema *schema, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        const void *member = (const char *)record + field->offset;
        switch (field->kind) {
        case SLIP_FIELD_BOOL:
            slip_hash_integer(hash, *(const bool *)member);
            break;
        case SLIP_FIELD_INTEGER:
        case SLIP_FIELD_CHOICE:
            slip_hash_integer(hash, *(const int *)member);
            break;
        case SLIP_FIELD_NUMBER:
            slip_hash_number(hash, *(const double *)member);
            break;
        case SLIP_FIELD_OBJECT:
        case SLIP_FIELD_FILE:
            break;
        default:
            slip_hash_name(hash, *(char *const *)member);
        }
    }
}
