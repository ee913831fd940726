#include "versus.h"

Hue seat_hue(int seat)
{
    return seat == 0 ? HUE_TEAL : HUE_PINK;
}

static Label wins_label(int wins, int rounds, int width)
{
    Label label = {""};
    Text text = TEXT_IN(label.text);
    if (rounds > min(width, (int)sizeof label.text / (int)sizeof "●"))
        return label_of("%d/%d", wins, rounds);
    for (int round = 0; round < rounds; round++)
        text_add(&text, "%s", round < wins ? "●" : "○");
    return label;
}

Rect seat_card_draw(Canvas *canvas, Rect card, const Setup *setup, int seat, const Status *status)
{
    const SeatStatus *own = &status->seats[seat];
    const Colour colour = COLOUR(seat_hue(seat), SHADE_TEXT);
    const Label name = player_name(setup, seat);
    canvas_frame(canvas, card, PEN(colour));
    if (seat == 0)
        canvas_text(canvas, card.x + 1, card.y, PEN_BOLD(colour),
                    label_of("◂ %s ", name.text).text);
    else
        canvas_text_right(canvas, card.x + card.width - 1, card.y, PEN_BOLD(colour),
                          label_of(" %s ▸", name.text).text);
    Rect inside = rect_inset(card, 2, 1);
    const Rect row = rect_take_rows(&inside, 1);
    const int taken = canvas_text_right(canvas, row.x + row.width, row.y, PEN_BOLD(COLOUR_NONE),
                                        label_of_number(own->score).text);
    canvas_text(canvas, row.x, row.y, PEN(own->wins ? COLOUR_ACCENT : COLOUR_QUIET),
                wins_label(own->wins, status->rounds, row.width - taken - 1).text);
    return inside;
}

const char *round_verdict(Result result)
{
    static const char *const VERDICTS[] = {
        [RESULT_WON] = N_("WINS!"), [RESULT_LOST] = N_("OUT"), [RESULT_DRAW] = N_("DRAW")};
    return _(VERDICTS[result]);
}

void verdict_draw(Canvas *canvas, Rect field, Result result, const char *word)
{
    Rect panel = rect_centred(field, 12, 3);
    panel.y = field.y + field.height / 4;
    const Rect inside = canvas_panel(canvas, panel, nullptr);
    canvas_text_centred(canvas, inside, inside.y,
                        PEN_BOLD(result == RESULT_WON ? COLOUR_ACCENT : COLOUR_NONE), word);
}
