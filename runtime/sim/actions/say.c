/* `say "You have {keys} keys"`. It takes the place of any line that is being said. */
#include "sim/actions/actions.h"

void slip_action_say(const SlipActionCall *call)
{
    slip_message_say(call->world, (uint32_t)call->arguments[0], call->self);
}
