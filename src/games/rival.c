#include "ochige/rival.h"

#include <string.h>

enum {
    REACTION_TICKS = 2 * TICKS_PER_SECOND,
    LONG_CHAIN = 2,
    FACE_ROW = 2,
    FACE_COLUMN = 3,
    FACE_WIDTH = 5,
    FEATURE_WIDTH = 3,
    ZOOM_MOST = 2,
};

const Rival *rival_of(const Game *game, int player)
{
    return player >= BOT_WEAKEST && player <= BOT_STRONGEST ? &game->rivals[player - BOT_WEAKEST]
                                                            : nullptr;
}

const Rival *rival_in_seat(const Setup *setup, int seat)
{
    return *setup->names[seat].text ? nullptr : rival_of(setup->game, setup->players[seat]);
}

/* FEELING_CALM for an event that is nothing to the seat. */
static Feeling reaction_to(const Event *event, int seat)
{
    const bool own = event->seat == seat;
    switch (event->kind) {
    case EVENT_WON:
        return own ? FEELING_WON : FEELING_LOST;
    case EVENT_LOST:
        return own ? FEELING_LOST : FEELING_WON;
    case EVENT_GARBAGE:
        return own ? FEELING_WORRIED : FEELING_PLEASED;
    case EVENT_CLEARED:
    case EVENT_MERGED:
        if (own)
            return FEELING_PLEASED;
        return event->count >= LONG_CHAIN ? FEELING_WORRIED : FEELING_CALM;
    default:
        return FEELING_CALM;
    }
}

Feeling rival_feeling(const Effects *effects, int seat, Feeling standing, Canvas *canvas)
{
    const Effect *effect = nullptr;
    for (int back = 0; (effect = effects_recent(effects, back, REACTION_TICKS)); back++) {
        const Feeling feeling = reaction_to(&effect->event, seat);
        if (feeling != FEELING_CALM) {
            canvas_changes_in(canvas, REACTION_TICKS - effect_age(effects, effect));
            return feeling;
        }
    }
    return standing;
}

static Label features_of(const Rival *rival, Feeling feeling)
{
    static const char *const FEATURES[FEELING_COUNT] = {
        [FEELING_WORRIED] = "o ~ O", [FEELING_WON] = "^ O ^", [FEELING_LOST] = "x _ x"};
    if (FEATURES[feeling])
        return label_of("%s", FEATURES[feeling]);
    if (feeling == FEELING_PLEASED)
        return label_of("^ %c ^", rival->eye == '^' ? 'v' : rival->mouth);
    return label_of("%c %c %c", rival->eye, rival->mouth, rival->eye == '>' ? '<' : rival->eye);
}

Label rival_face(const Rival *rival, Feeling feeling)
{
    return label_of("(%s)", features_of(rival, feeling).text);
}

/* An eye in pixels, for a face that is too large to be written. */
static Sprite sprite_of_eye(char feature)
{
    static const struct {
        const char *features;
        const char *rows[4];
    } SHAPES[] = {
        {"^", {".K.", "K.K"}},        {"uv", {"K.K", ".K."}},
        {"-_=~", {"...", "KKK"}},     {">", {"K..", ".KK", "K.."}},
        {"<", {"..K", "KK.", "..K"}}, {"x*+", {"K.K", ".K.", "K.K"}},
        {".,'", {"...", ".K."}},      {"O0@", {"WWW", "WKW", "WWW"}},
    };
    static const char *const ROUND[] = {"WKK", "KKK", nullptr};
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        if (strchr(SHAPES[i].features, feature))
            return SHAPES[i].rows;
    return ROUND;
}

static const char *written_mouth(char feature)
{
    if (strchr("uvUV", feature))
        return "╰╯";
    if (strchr("oO0", feature))
        return "()";
    if (strchr("mn^", feature))
        return "╭╮";
    if (strchr("wW", feature))
        return "ww";
    return feature == '~' ? "~~" : "━━";
}

static void draw_features(Canvas *canvas, Rect face, const char *features)
{
    if (face.height == 1) {
        const Colour skin = canvas_get(canvas, face.x, face.y).pen.paper;
        canvas_text(canvas, face.x, face.y, PEN_ON(COLOUR_BLACK, skin), features);
        return;
    }
    const int mouth_row = face.y + face.height - 1;
    canvas_sprite(canvas, (Point){face.x, face.y}, sprite_of_eye(features[0]), HUE_NONE, 1);
    canvas_sprite(canvas, (Point){face.x + face.width - FEATURE_WIDTH, face.y},
                  sprite_of_eye(features[FACE_WIDTH - 1]), HUE_NONE, 1);
    const Point mouth = {face.x + face.width / 2 - 1, mouth_row};
    const char lips = features[FACE_WIDTH / 2];
    canvas_text(canvas, mouth.x, mouth.y,
                (Pen){COLOUR_BLACK, canvas_get(canvas, mouth.x, mouth.y).pen.paper, .bold = true},
                written_mouth(lips));
}

static void draw_portrait(Canvas *canvas, Rect room, int zoom, const Rival *rival, Feeling feeling)
{
    static const char *const SWEAT[] = {"+", nullptr};
    const Rect place = rect_centred(room, zoom * RIVAL_WIDTH, zoom * RIVAL_HEIGHT);
    canvas_sprite(canvas, (Point){place.x, place.y}, rival->portrait, rival->hue, zoom);
    draw_features(
        canvas,
        (Rect){place.x + zoom * FACE_COLUMN, place.y + zoom * FACE_ROW, zoom * FACE_WIDTH, zoom},
        features_of(rival, feeling).text);
    if (feeling == FEELING_WORRIED)
        canvas_sprite(canvas, (Point){place.x + place.width - zoom, place.y + zoom}, SWEAT,
                      HUE_BLUE, zoom);
}

int rival_rows(Size room)
{
    return RIVAL_HEIGHT *
           clamp(min(room.width / RIVAL_WIDTH, room.height / RIVAL_HEIGHT), 0, ZOOM_MOST);
}

void rival_draw(Canvas *canvas, Rect room, const Rival *rival, Feeling feeling)
{
    const Pen pen = PEN_BOLD(COLOUR(rival->hue, SHADE_TEXT));
    if (room.width < RIVAL_FACE_WIDTH || room.height < 1)
        return;
    const int zoom = rival_rows((Size){room.width, room.height}) / RIVAL_HEIGHT;
    if (canvas_has_pixels(canvas) && zoom > 0) {
        draw_portrait(canvas, room, zoom, rival, feeling);
        return;
    }
    const Rect place = rect_centred(room, RIVAL_FACE_WIDTH, min(room.height, 2));
    if (place.height > 1)
        canvas_text(canvas, place.x, place.y, pen, rival->hat);
    canvas_text(canvas, place.x, place.y + place.height - 1, pen, rival_face(rival, feeling).text);
}
