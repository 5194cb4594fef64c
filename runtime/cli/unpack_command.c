#include "cli/cli.h"

#include "pack/pack.h"

static SlipExit unpack(const SlipCliCommand *command, char **arguments)
{
    g_auto(GStrv) operands = slip_cli_parse(command, NULL, arguments);
    if (!operands)
        return SLIP_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    if (!slip_pack_unpack(operands[0], operands[1], slip_behaviour_schemas(), &error))
        return slip_cli_fail(error);

    g_autofree char *quoted = g_shell_quote(operands[1]);
    printf(_("Unpacked a project. Edit it with “slipway %s”.\n"), quoted);
    return SLIP_EXIT_SUCCESS;
}

const SlipCliCommand slip_unpack_command = {
    .name = "unpack",
    .operands = "PACK DIR",
    .summary = N_("Make a project of a pack"),
    .run = unpack,
};
