#include "sim/level/record_hash.h"

#include "portable/first_release.h"

/* How the records of one schema are hashed. */
typedef struct {
    const SlipSchema *schema;
    GPtrArray *always;  /* SlipField */
    GPtrArray *changed; /* SlipField, by key: those that count when they differ from `presets` */
    void *presets;
} Recipe;

void slip_hash_name(SlipHash *hash, const char *name)
{
    for (; *name; name++)
        slip_hash_integer(hash, (guchar)g_ascii_tolower(*name));
    slip_hash_integer(hash, 0);
}

static void hash_field(SlipHash *hash, const SlipField *field, const void *record)
{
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
    case SLIP_FIELD_CONDITION:
    case SLIP_FIELD_ACTIONS:
        break;
    default:
        slip_hash_name(hash, *(char *const *)member);
    }
}

static bool differs(const SlipField *field, const void *record, const void *other)
{
    SlipHash first = 0;
    SlipHash second = 0;
    hash_field(&first, field, record);
    hash_field(&second, field, other);
    return first != second;
}

static GStrv always_hashed_keys(const SlipSchema *schema)
{
    const char *keys = slip_first_release_keys(schema->name);
    return g_strsplit(keys ? keys : "", " ", -1);
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp((*(const SlipField *const *)a)->key, (*(const SlipField *const *)b)->key);
}

static Recipe *recipe_new(const SlipSchema *schema)
{
    Recipe *recipe = g_new(Recipe, 1);
    *recipe =
        (Recipe){schema, g_ptr_array_new(), g_ptr_array_new(), g_malloc0(schema->record_size)};
    slip_record_init(schema, recipe->presets);

    g_auto(GStrv) keys = always_hashed_keys(schema);
    for (char **key = keys; *key; key++) {
        const SlipField *field = slip_schema_find(schema, *key);
        g_assert(field);
        g_ptr_array_add(recipe->always, (void *)field);
    }
    for (size_t i = 0; i < schema->field_count; i++) {
        if (!g_ptr_array_find(recipe->always, &schema->fields[i], NULL))
            g_ptr_array_add(recipe->changed, (void *)&schema->fields[i]);
    }
    g_ptr_array_sort(recipe->changed, compare_keys);
    return recipe;
}

static void recipe_free(void *data)
{
    Recipe *recipe = data;
    slip_record_clear(recipe->schema, recipe->presets);
    g_free(recipe->presets);
    g_ptr_array_unref(recipe->always);
    g_ptr_array_unref(recipe->changed);
    g_free(recipe);
}

GHashTable *slip_hash_recipes_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, recipe_free);
}

void slip_hash_record(SlipHash *hash, GHashTable *recipes, const SlipSchema *schema,
                      const void *record)
{
    Recipe *recipe = g_hash_table_lookup(recipes, schema);
    if (!recipe) {
        recipe = recipe_new(schema);
        g_hash_table_insert(recipes, (void *)schema, recipe);
    }
    for (guint i = 0; i < recipe->always->len; i++)
        hash_field(hash, recipe->always->pdata[i], record);
    for (guint i = 0; i < recipe->changed->len; i++) {
        const SlipField *field = recipe->changed->pdata[i];
        if (differs(field, record, recipe->presets)) {
            slip_hash_name(hash, field->key);
            hash_field(hash, field, record);
        }
    }
}

void slip_hash_whole_record(SlipHash *hash, const SlipSchema *schema, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++)
        hash_field(hash, &schema->fields[i], record);
}
