#include "notation.h"

#include <ctype.h>
#include <string.h>

enum {
    HEIGHT_MAX = 1000,
    BULK_MAX = BOX_WIDTH * HEIGHT_MAX * 113 / 355, /* of squared radii: the area over pi */
    PROTRUSION_MAX = 2,                            /* as a body may at rest */
    NUMBER_MAX = 1000000,
};

static const char SEPARATORS[] = "/" SPACES;

static bool take_mark(const char **cursor, char mark)
{
    const char *next = text_skip_spaces(*cursor);
    if (*next == mark)
        *cursor = next + 1;
    return *next == mark;
}

/* One too large for any use comes back as NUMBER_MAX. */
static bool take_number(const char **cursor, int *number)
{
    const int sign = take_mark(cursor, '-') ? -1 : 1;
    *cursor = text_skip_spaces(*cursor);
    if (!isdigit((unsigned char)**cursor))
        return false;
    for (*number = 0; isdigit((unsigned char)**cursor); ++*cursor)
        *number = min(*number * 10 + (**cursor - '0'), NUMBER_MAX);
    *number *= sign;
    return true;
}

static bool ends_word(const char *cursor, const char *separators)
{
    return !*cursor || strchr(separators, *cursor);
}

static Label quoted_word(const char *word, const char *separators)
{
    return label_quoted(label_of("%.*s", (int)strcspn(word, separators), word).text);
}

Point inside_box(const FruitSet *set, int kind, int degrees, Point centre)
{
    const Body body = body_of(set, kind, (Vector){}, angle_of_degrees(degrees));
    const Extent extent = body_extent(set, &body);
    return (Point){clamp(centre.x, fixed_round(extent.left) - PROTRUSION_MAX,
                         BOX_WIDTH - fixed_round(extent.right) + PROTRUSION_MAX),
                   clamp(centre.y, fixed_round(extent.bottom) - PROTRUSION_MAX, HEIGHT_MAX)};
}

static bool read_body(const FruitSet *set, const char **cursor, Body *body, Fault *fault)
{
    const char *word = *cursor;
    int kind = 0;
    int degrees = 0;
    Point centre = {};
    const bool stone = take_mark(cursor, 'S') || take_mark(cursor, 's');
    if ((!stone && !take_number(cursor, &kind)) || !take_mark(cursor, '@') ||
        !take_number(cursor, &centre.x) || !take_mark(cursor, ',') ||
        !take_number(cursor, &centre.y) ||
        (take_mark(cursor, ',') && !take_number(cursor, &degrees)) ||
        !ends_word(*cursor, SEPARATORS))
        return fault_set(fault, "'%s' is not KIND@X,Y or KIND@X,Y,DEGREES in whole numbers",
                         quoted_word(word, SEPARATORS).text);
    if (stone)
        kind = KIND_STONE + 1;
    else if (kind < 1 || kind > set->kinds)
        return fault_set(fault, "the kinds are 1 to %d", set->kinds);
    if (degrees < -360 || degrees > 360)
        return fault_set(fault, "an angle is from -360 to 360 degrees");
    const Point inside = inside_box(set, kind - 1, degrees, centre);
    if (inside.x != centre.x || inside.y != centre.y)
        return fault_set(fault, "the %s is outside the box, which is %d wide and %d high",
                         _(set->shapes[kind - 1].name), BOX_WIDTH, HEIGHT_MAX);
    *body = body_of(set, kind - 1, (Vector){FIXED(centre.x), FIXED(centre.y)},
                    angle_of_degrees(degrees));
    return true;
}

bool pile_read(Pile *pile, const char *text, Fault *fault)
{
    int bulk = 0;
    text = text_skip_mark(text);
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        Body body = {};
        if (pile->count == PILE_CAPACITY)
            return fault_set(fault, "the box has a capacity of %d fruit", PILE_CAPACITY);
        if (!read_body(pile->set, &text, &body, fault))
            return fault_prefix(fault, "fruit %d", pile->count + 1);
        const int radius = body_shape(pile->set, &body)->radius;
        bulk += radius * radius;
        if (bulk > BULK_MAX)
            return fault_set(fault, "fruit %d: the box has no capacity for so much",
                             pile->count + 1);
        pile_add(pile, body);
    }
    return true;
}

bool dealer_read(FruitDealer *dealer, const FruitSet *set, const char *text, Fault *fault)
{
    text = text_skip_mark(text);
    for (text = text_skip_spaces(text); *text; text = text_skip_spaces(text)) {
        const char *word = text;
        int kind = 0;
        if (dealer->given_count == PIECES_MAX)
            return fault_set(fault, "there are more than %d", PIECES_MAX);
        if (!take_number(&text, &kind) || !ends_word(text, SPACES) || kind < 1 || kind > set->kinds)
            return fault_set(fault, "piece %d, '%s', is not a kind from 1 to %d",
                             dealer->given_count + 1, quoted_word(word, SPACES).text, set->kinds);
        dealer->given[dealer->given_count++] = (uint8_t)(kind - 1);
    }
    return true;
}

Label kind_label(int kind)
{
    return kind == KIND_STONE ? label_of("S") : label_of("%d", kind + 1);
}

void pile_write(const Pile *pile, Text *text)
{
    for (int i = 0; i < pile->count; i++) {
        const Body *body = &pile->bodies[i];
        const int degrees = angle_degrees(body->angle);
        const Point centre =
            inside_box(pile->set, body->kind, degrees,
                       (Point){fixed_round(body->centre.x), fixed_round(body->centre.y)});
        text_add(text, "%s%s@%d,%d", i > 0 ? "/" : "", kind_label(body->kind).text, centre.x,
                 centre.y);
        if (!shape_is_round(body_shape(pile->set, body)))
            text_add(text, ",%d", degrees);
    }
}

void fruit_position(const void *state, int seat, Text *text)
{
    pile_write(&box_of(state, seat)->pile, text);
}

void fruit_report(const void *state, int seat, json_t *json)
{
    if (seat == WHOLE_GAME)
        return;
    const Fruit *fruit = box_of(state, seat);
    const int hold_left = boxes_hold_left(state, seat);
    const Label held = kind_label(fruit->held);
    json_object_set_new(json, "piece", fruit_can_act(fruit) ? json_string(held.text) : json_null());
    json_t *next = json_array();
    if (fruit->next != NO_KIND)
        json_array_append_new(next, json_string(kind_label(fruit->next).text));
    json_object_set_new(json, "next", next);
    json_object_set_new(json, "best_chain", json_integer(fruit->best_chain));
    json_object_set_new(json, "best_chain_score", json_integer(fruit->best_chain_score));
    json_object_set_new(json, "dropper", json_integer(fruit->dropper));
    json_object_set_new(json, "gauge", json_integer(fruit->gauge));
    json_object_set_new(json, "largest", json_integer(fruit->largest + 1));
    if (!fruit->versus)
        return;
    json_object_set_new(json, "incoming", json_integer(fruit->tray.incoming));
    json_object_set_new(json, "due", json_integer(fruit->tray.due));
    json_object_set_new(json, "sent", json_integer(fruit->tray.sent));
    json_object_set_new(json, "drops_in",
                        hold_left == NEVER ? json_null() : json_integer(hold_left));
}
