#include "face.h"

typedef struct {
    Fixed radius; /* in dots: the least that has room for it */
    const wchar_t *calm[FACE_ROWS];
    const wchar_t *alarmed[FACE_ROWS];
} FaceSize;

/* The rows of a face are equally long. */
static const FaceSize SIZES[] = {
    {FIXED(22), {L"●       ●", L"   ╰─╯   "}, {L">       <", L"    O    "}},
    {FIXED(15), {L"●     ●", L"   ◡   "}, {L">     <", L"   O   "}},
    {FIXED(10), {L"● ◡ ●"}, {L"> o <"}},
    {FIXED(7), {L"●‿●"}, {L">o<"}},
    {FACE_RADIUS_MIN, {L"•‿•"}, {L">o<"}},
};

static const wchar_t *const STONE_FACE[FACE_ROWS] = {L"-_-"};

FruitFace face_of(const FruitModel *model)
{
    const FruitFigure *figure = model->figure;
    const FaceSize *size = SIZES;
    if (!model->has_face)
        return (FruitFace){};
    while (size->radius > model->face_radius)
        size++;
    const wchar_t *const *rows = figure->mode == DRAW_ALARMED ? size->alarmed : size->calm;
    if (figure->body->kind == KIND_STONE && figure->mode != DRAW_ALARMED)
        rows = STONE_FACE;
    const int width = (int)wcslen(rows[0]) * DOTS_ACROSS;
    const int height = rows[1] ? FACE_ROWS * DOTS_DOWN : DOTS_DOWN;
    const Point middle = model_place(model, model->face_offset, 1);
    return (FruitFace){{rows[0], rows[1]},
                       {(middle.x + 1 - width / 2 + DOTS_ACROSS / 2) / DOTS_ACROSS,
                        (middle.y - height / 2 + DOTS_DOWN / 2) / DOTS_DOWN}};
}
