#include "sim/bake/block.h"

#include "sim/behaviours/binding.h"

#include <slipway/core.h>

typedef struct {
    char magic[8], version[16];
    uint32_t rules;
    uint64_t size, checksum;
} Header;

static const Header OWN_HEADER = {.magic = {'S', 'L', 'I', 'P', 'B', 'A', 'K', 'E'},
                                  .version = SLIP_VERSION,
                                  .rules = SLIP_RULES_VERSION};

static void transfer_header(SlipTransfer *transfer, Header *header)
{
    slip_transfer_bytes(transfer, header->magic, sizeof header->magic);
    slip_transfer_bytes(transfer, header->version, sizeof header->version);
    slip_transfer_word(transfer, &header->rules);
    slip_transfer_wide(transfer, &header->size);
    slip_transfer_wide(transfer, &header->checksum);
}

static SlipHash checksum_of(const uint8_t *block, size_t size)
{
    SlipHash hash = 0;
    for (size_t start = SLIP_BAKED_HEADER_SIZE; start < size; start += sizeof hash) {
        uint64_t word = 0;
        for (size_t i = 0; i < sizeof word && start + i < size; i++)
            word |= (uint64_t)block[start + i] << 8 * i;
        slip_hash_integer(&hash, word);
    }
    return hash;
}

void slip_baked_seal(uint8_t *block, size_t size)
{
    Header header = OWN_HEADER;
    header.size = size;
    header.checksum = checksum_of(block, size);
    SlipBytes room = {block, 0, SLIP_BAKED_HEADER_SIZE};
    transfer_header(&(SlipTransfer){.output = &room}, &header);
}

#define TRANSFER_TABLE_COUNT(type, name) SLIP_TRANSFER_COUNT(transfer, transfer->level->name);

static void transfer_tables(SlipTransfer *transfer)
{
    SLIP_LEVEL_TABLES(TRANSFER_TABLE_COUNT)
    slip_transfer_plans(transfer);
    slip_transfer_looks(transfer);
    slip_transfer_require(transfer, !transfer->failed && slip_plans_agree(transfer->level));
}

SlipBytes slip_level_bake(const SlipLevel *level, const SlipAsset *assets)
{
    SlipBytes block = {0};
    SlipTransfer transfer = {.level = (SlipLevel *)level, .output = &block};
    transfer_header(&transfer, &(Header){0});
    transfer_tables(&transfer);
    for (uint32_t i = 0; i < level->assets.count; i++) {
        SlipAsset asset = assets[i];
        slip_transfer_asset(&transfer, &asset);
    }
    if (transfer.failed) {
        free(block.items);
        return (SlipBytes){0};
    }
    slip_baked_seal(block.items, block.count);
    return block;
}

/* Why the block cannot be loaded, or NULL. */
static const char *check_header(SlipTransfer *transfer)
{
    const uint8_t *block = transfer->input;
    size_t size = transfer->left;
    Header header = {0};
    transfer_header(transfer, &header);
    if (memcmp(header.magic, OWN_HEADER.magic, sizeof header.magic) != 0)
        return "This is not a baked level. Make one with “slipway-cli bake”.";
    if (transfer->failed || header.size > size)
        return "The baked level is cut short. Bake it again.";
    if (memcmp(header.version, OWN_HEADER.version, sizeof header.version) != 0 ||
        header.rules != OWN_HEADER.rules)
        return "The level was baked by another version of Slipway than " SLIP_VERSION
               ". Bake it again.";
    if (header.size != size || header.checksum != checksum_of(block, size))
        return "The baked level is damaged. Bake it again.";
    return NULL;
}

/* They borrow from a copy of the rest of the block, which is the level's source. */
static void read_assets(SlipTransfer *transfer)
{
    SlipLevel *level = transfer->level;
    level->source = memcpy(slip_allocate(transfer->left, 1), transfer->input, transfer->left);
    level->free_source = free;
    transfer->input = level->source;
    SLIP_TRANSFER_EACH(transfer, level->assets, slip_transfer_asset);
}

static SlipLevel *refuse(const char **reason, const char *sentence)
{
    if (reason)
        *reason = sentence;
    return NULL;
}

SlipLevel *slip_level_load_baked(const void *bytes, size_t size, const SlipExtensions *extensions,
                                 const char **reason)
{
    SlipTransfer transfer = {.input = bytes, .left = size};
    const char *fault = check_header(&transfer);
    if (fault)
        return refuse(reason, fault);

    transfer.level = slip_level_allocate(extensions);
    transfer_tables(&transfer);
    read_assets(&transfer);
    if (transfer.failed || transfer.left > 0) {
        slip_level_unref(transfer.level);
        return refuse(reason,
                      "The baked level holds values that no level can have. Bake it again.");
    }
    slip_level_finish(transfer.level);
    return transfer.level;
}
