/*
 * Control sequences: replies are taken out, and keys are put into a form that libtermkey is safe
 * with. It overruns an array on many parameters, and misreads the kitty protocol's, which are
 *
 *     ESC [ code : shifted : base-layout ; modifiers : event  final
 */
#include "sequence.h"

#include "keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { PARAMETERS_MAX = 3, PARTS_MAX = 3, VALUE_MAX = 0x10FFFF };
enum { SHIFT = 1, KNOWN_MODIFIERS = 63, CAPS_LOCK = 64, NUM_LOCK = 128 };
enum { EVENT_REPEAT = 2, EVENT_RELEASE = 3 };
enum { PRIVATE_FIRST = 57344, PRIVATE_LAST = 63743 };
enum { KEYPAD_0 = 57399, KEYPAD_LEFT = 57417, KEYPAD_DELETE = 57426 };
enum { ASCII_LAST = 0x7F, LATIN_LAST = 0x36F };

typedef struct {
    char marker; /* `<` or `?`, if it starts with one */
    int values[PARAMETERS_MAX][PARTS_MAX];
    int count;
    char final;
} Csi;

static bool parse(const char *text, Csi *sequence)
{
    *sequence = (Csi){.count = 1};
    if (*text == '<' || *text == '?')
        sequence->marker = *text++;
    for (int part = 0; text[1]; text++) {
        int *value = &sequence->values[sequence->count - 1][part];
        if (isdigit((unsigned char)*text) && *value <= VALUE_MAX) {
            *value = *value * 10 + (*text - '0');
        } else if (*text == ':' && part + 1 < PARTS_MAX) {
            part++;
        } else if (*text == ';' && sequence->count < PARAMETERS_MAX) {
            sequence->count++;
            part = 0;
        } else {
            return false;
        }
    }
    sequence->final = *text;
    return true;
}

static bool translate_label(Label sequence, Input *input)
{
    return keys_translate(sequence.text, strlen(sequence.text), input);
}

static bool translate_plain_csi(int number, char final, int modifiers, Input *input)
{
    return translate_label(
        label_of("\033[%d;%d%c", number, (modifiers & KNOWN_MODIFIERS) + 1, final), input);
}

static bool translate_keypad_movement(int code, int modifiers, Input *input)
{
    /* Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete. */
    static const struct {
        int number;
        char final;
    } KEYS[] = {{1, 'D'}, {1, 'C'}, {1, 'A'}, {1, 'B'}, {5, '~'},
                {6, '~'}, {1, 'H'}, {1, 'F'}, {2, '~'}, {3, '~'}};
    static_assert(COUNT_OF(KEYS) == KEYPAD_DELETE - KEYPAD_LEFT + 1, "one for each code");
    /* Under Num Lock, Shift is what chose the arrow over the digit. */
    if (modifiers & NUM_LOCK)
        modifiers &= ~SHIFT;
    const int index = code - KEYPAD_LEFT;
    return translate_plain_csi(KEYS[index].number, KEYS[index].final, modifiers, input);
}

/* A key of another script goes by its place on a US keyboard; with Ctrl, any beyond ASCII does. */
static int unshifted_character(const Csi *sequence, bool plain)
{
    static const char KEYPAD[] = "0123456789./*-+\r=,";
    static_assert(sizeof KEYPAD - 1 == KEYPAD_LEFT - KEYPAD_0, "one for each code");
    const int code = sequence->values[0][0];
    const int base_layout = sequence->values[0][2];
    if (code >= KEYPAD_0 && code < KEYPAD_LEFT)
        return KEYPAD[code - KEYPAD_0];
    return base_layout && code > (plain ? LATIN_LAST : ASCII_LAST) ? base_layout : code;
}

static int shifted_character(const Csi *sequence, int unshifted)
{
    const int shifted = sequence->values[0][1];
    if (unshifted >= 'a' && unshifted <= 'z')
        return toupper(unshifted);
    if (shifted)
        return shifted;
    return sequence->values[0][0] == '/' ? '?' : unshifted;
}

/* A letter is typed in its own script, and heeds Caps Lock, though its key's name does neither. */
static wchar_t typed_letter(const Csi *sequence, int modifiers)
{
    const wint_t code = (wint_t)sequence->values[0][0];
    if (code > VALUE_MAX || !iswalpha(code))
        return 0;
    return (wchar_t)(modifiers & (SHIFT | CAPS_LOCK) ? towupper(code) : code);
}

static bool translate_character(const Csi *sequence, int modifiers, Input *input)
{
    const int code = sequence->values[0][0];
    if (code >= KEYPAD_LEFT && code <= KEYPAD_DELETE)
        return translate_keypad_movement(code, modifiers, input);
    const bool plain = (modifiers & KNOWN_MODIFIERS & ~SHIFT) == 0;
    int character = unshifted_character(sequence, plain);
    if (plain && (modifiers & SHIFT))
        character = shifted_character(sequence, character);
    const bool is_private = character >= PRIVATE_FIRST && character <= PRIVATE_LAST;
    if (character == 0 || character > VALUE_MAX || is_private)
        return false;
    if (!translate_plain_csi(character, 'u', plain ? 0 : modifiers, input))
        return false;
    input->glyph = plain ? typed_letter(sequence, modifiers) : 0;
    return true;
}

static bool translate_key(const Csi *sequence, Input *input)
{
    const int number = sequence->values[0][0];
    const int modifiers = max(sequence->values[1][0], 1) - 1;
    const int event = sequence->values[1][1];
    const bool known = sequence->final == 'u'
                           ? translate_character(sequence, modifiers, input)
                           : translate_plain_csi(max(number, 1), sequence->final, modifiers, input);
    if (!known)
        return false;
    input->code = max(number, 1) << 7 | sequence->final;
    if (event == EVENT_REPEAT || event == EVENT_RELEASE)
        input->stroke = event == EVENT_REPEAT ? STROKE_REPEAT : STROKE_RELEASE;
    return true;
}

static bool make_input(InputKind kind, Input *input)
{
    *input = (Input){.kind = kind};
    return true;
}

bool sequence_translate(const char *sequence, Input *input)
{
    Csi parsed;
    if (!parse(sequence + CSI_LENGTH, &parsed))
        return false;
    if (parsed.marker == '?')
        return parsed.final == 'u' && make_input(INPUT_CAN_HOLD_KEYS, input);
    if (parsed.marker == '<')
        return parsed.count == PARAMETERS_MAX && toupper((unsigned char)parsed.final) == 'M' &&
               !strchr(sequence, ':') && keys_translate(sequence, strlen(sequence), input);
    if (parsed.final == 'n')
        return make_input(INPUT_ACKNOWLEDGEMENT, input);
    if (parsed.final == 'O')
        return make_input(INPUT_AWAY, input);
    if (parsed.final == 'R') {
        const Point cell = {parsed.values[1][0] - 1, parsed.values[0][0] - 1};
        *input = (Input){.kind = INPUT_CURSOR_POSITION, .cell = cell};
        return true;
    }
    /* rxvt's Shift with an arrow. */
    if (strchr("abcd", parsed.final) && strlen(sequence) == CSI_LENGTH + 1)
        return translate_plain_csi(1, (char)toupper((unsigned char)parsed.final), SHIFT, input);
    return strchr("ABCDFHPQSZu~", parsed.final) && translate_key(&parsed, input);
}

bool background_translate(const char *string, Input *input)
{
    static const char OPENING[] = "\033]11;rgb";
    enum { CHANNELS = 3, MIDDLE_DIGIT = 8 };
    if (strncmp(string, OPENING, strlen(OPENING)) != 0)
        return false;
    int brightness = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        string = strpbrk(string + 1, ":/");
        if (!string)
            return false;
        brightness += (int)strtol((char[]){string[1], '\0'}, nullptr, 16);
    }
    return make_input(brightness < CHANNELS * MIDDLE_DIGIT ? INPUT_DARK_BACKGROUND
                                                           : INPUT_LIGHT_BACKGROUND,
                      input);
}

bool x10_mouse_translate(const char report[X10_MOUSE_LENGTH], Input *input)
{
    enum { OFFSET = 32 };
    const unsigned char *values = (const unsigned char *)report + strlen("\033[M");
    const int button = values[0] - OFFSET;
    const int column = values[1] - OFFSET;
    const int row = values[2] - OFFSET;
    /* A place beyond what a byte can hold comes as 0. */
    if (button < 0 || column < 1 || row < 1)
        return false;
    return translate_label(label_of("\033[<%d;%d;%dM", button, column, row), input);
}
