#include "scene/piece.h"

#include <math.h>

SlipBox slip_piece_bounds(const SlipPiece *piece)
{
    SlipBox box = piece->box;
    if (piece->rotation == 0)
        return box;

    double sine = sin(piece->rotation * G_PI / 180);
    double cosine = cos(piece->rotation * G_PI / 180);
    SlipPoint arm = {box.x + box.width / 2 - piece->pivot.x,
                     box.y + box.height / 2 - piece->pivot.y};
    SlipPoint centre = {piece->pivot.x + arm.x * cosine - arm.y * sine,
                        piece->pivot.y + arm.x * sine + arm.y * cosine};
    double width = fabs(box.width * cosine) + fabs(box.height * sine);
    double height = fabs(box.width * sine) + fabs(box.height * cosine);
    return (SlipBox){centre.x - width / 2, centre.y - height / 2, width, height};
}

SlipColor slip_tint_faded(SlipColor tint, double opacity)
{
    SlipColor faded = tint.is_set ? tint : SLIP_NO_TINT;
    faded.alpha = (guint8)lround(faded.alpha * CLAMP(opacity, 0, 1));
    return faded;
}

static bool has_area(SlipBox box)
{
    return box.width > 0 && box.height > 0;
}

SlipBox slip_area_union(SlipBox a, SlipBox b)
{
    if (!has_area(a) || !has_area(b))
        return has_area(a) ? a : b;
    return slip_box_union(a, b);
}
