/* Signs change nothing, so the tick knows nothing of them: one is looked for when it is asked for.
 */
#include "sim/world/events.h"
#include "sim/world/tick.h"

/* Of several that the player is in, the one whose middle is nearest. */
static const SlipSignPlan *find_sign(const SlipWorld *world)
{
    const SlipBody *player = slip_player_body(world);
    const SlipSignPlan *nearest = NULL;
    double least = INFINITY;
    for (uint32_t i = 0; player && i < world->level->signs.count; i++) {
        const SlipSignPlan *sign = &world->level->signs.items[i];
        if (!slip_edges_overlap(sign->area, slip_body_edges(player)) ||
            !slip_holds(world, sign->when))
            continue;
        SlipPoint middle = slip_box_middle(slip_box_of(sign->area));
        double distance = slip_length(slip_subtract(middle, player->center));
        if (distance <= least) {
            least = distance;
            nearest = sign;
        }
    }
    return nearest;
}

size_t slip_world_sign(const SlipWorld *world, char *text, size_t room)
{
    const SlipSignPlan *sign = find_sign(world);
    if (room > 0)
        *text = '\0';
    return sign ? slip_message_fill(world, sign->message, NULL, text, room) : 0;
}
