#include "ochige/colour.h"

const char *const THEME_NAMES[] = {"auto", "dark", "light", "colourblind", "mono", nullptr};

typedef enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE } BasicColour;

/* Numbers in the 256-colour palette of xterm. */
typedef struct {
    uint8_t shades[SHADE_TEXT];
    uint8_t text[THEME_COLOURBLIND]; /* on either background, on a dark one, on a light one */
    BasicColour basic;
} Swatch;

static const Swatch SWATCHES[HUE_COUNT] = {
    [HUE_GREY] = {{236, 241, 247, 253}, {244, 246, 242}, WHITE},
    [HUE_RED] = {{88, 160, 203, 217}, {196, 203, 160}, RED},
    [HUE_CRIMSON] = {{52, 161, 197, 211}, {197, 197, 161}, RED},
    [HUE_ORANGE] = {{94, 166, 208, 222}, {202, 208, 166}, YELLOW},
    [HUE_YELLOW] = {{94, 178, 220, 229}, {172, 220, 136}, YELLOW},
    [HUE_LIME] = {{64, 106, 149, 193}, {106, 155, 64}, GREEN},
    [HUE_GREEN] = {{22, 34, 77, 157}, {34, 77, 28}, GREEN},
    [HUE_TEAL] = {{23, 30, 37, 123}, {37, 80, 30}, CYAN},
    [HUE_BLUE] = {{19, 26, 39, 153}, {33, 39, 26}, BLUE},
    [HUE_PURPLE] = {{54, 98, 141, 183}, {135, 141, 92}, MAGENTA},
    [HUE_PINK] = {{89, 169, 213, 225}, {170, 213, 163}, MAGENTA},
    [HUE_PEACH] = {{131, 210, 216, 224}, {210, 216, 210}, MAGENTA},
    [HUE_CREAM] = {{101, 144, 187, 230}, {143, 187, 101}, WHITE},
    [HUE_WOOD] = {{94, 137, 180, 223}, {137, 180, 94}, YELLOW},
    [HUE_SCARLET] = {{88, 160, 196, 210}, {196, 196, 196}, RED},
    [HUE_AMBER] = {{130, 208, 214, 222}, {214, 214, 208}, YELLOW},
    [HUE_PEAR] = {{100, 142, 185, 229}, {142, 191, 142}, GREEN},
    [HUE_MINT] = {{29, 71, 151, 194}, {71, 157, 72}, CYAN},
};

/* After Okabe and Ito: apart in lightness too, with no red set against green. */
static const Swatch COLOURBLIND_SWATCHES[HUE_COUNT] = {
    [HUE_RED] = {{52, 130, 166, 216}, {166}, RED},
    [HUE_ORANGE] = {{94, 172, 214, 223}, {172}, YELLOW},
    [HUE_YELLOW] = {{58, 185, 227, 230}, {142}, YELLOW},
    [HUE_GREEN] = {{23, 29, 36, 122}, {36}, GREEN},
    [HUE_BLUE] = {{18, 32, 75, 153}, {32}, BLUE},
    [HUE_PURPLE] = {{53, 175, 218, 225}, {175}, MAGENTA},
};

static const uint8_t FAINT[] = {
    [THEME_AUTO] = 242, [THEME_DARK] = 240, [THEME_LIGHT] = 249, [THEME_COLOURBLIND] = 242};

enum { PURE_BLACK = 16, PURE_WHITE = 231, FIRST_GREY = 232, CUBE_SIDE = 6 };

int colour_of_256(Colour colour, Theme theme)
{
    if (colour == COLOUR_NONE || theme == THEME_MONO)
        return TERMINAL_OWN_COLOUR;
    if (colour == COLOUR_FAINT)
        return FAINT[theme];
    if (colour < SHADE_COUNT)
        return colour == COLOUR_BLACK ? PURE_BLACK : PURE_WHITE;
    const int hue = colour / SHADE_COUNT;
    const int shade = colour % SHADE_COUNT;
    const bool colourblind = theme == THEME_COLOURBLIND;
    const bool replaced = colourblind && COLOURBLIND_SWATCHES[hue].shades[SHADE_BASE];
    const Swatch *swatch = replaced ? &COLOURBLIND_SWATCHES[hue] : &SWATCHES[hue];
    if (shade == SHADE_TEXT)
        return swatch->text[colourblind ? THEME_AUTO : theme];
    return swatch->shades[shade];
}

int colour_of_8(Colour colour)
{
    if (colour == COLOUR_NONE || colour == COLOUR_FAINT || colour == COLOUR_QUIET)
        return TERMINAL_OWN_COLOUR;
    if (colour < SHADE_COUNT)
        return colour == COLOUR_BLACK ? BLACK : WHITE;
    return colour % SHADE_COUNT == SHADE_DARK ? BLACK : (int)SWATCHES[colour / SHADE_COUNT].basic;
}

int colour_of_8_on(Colour ink, Colour paper)
{
    const int number = colour_of_8(ink);
    /* The basic blue is too dark for black to be read on it. */
    if (number == BLACK && colour_of_8(paper) == BLUE)
        return WHITE;
    if (ink == paper || number == TERMINAL_OWN_COLOUR || number != colour_of_8(paper))
        return number;
    return number == BLACK ? WHITE : BLACK;
}

/* Direct-colour terminfo entries take numbers up to 255 for the palette; a trace of green avoids
 * them. */
static int rgb(int red, int green, int blue)
{
    if (red == 0 && green == 0)
        green = 1;
    return red << 16 | green << 8 | blue;
}

int colour_direct(Colour colour, Theme theme)
{
    static const int LEVELS[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    const int number = colour_of_256(colour, theme);
    if (number == TERMINAL_OWN_COLOUR)
        return number;
    if (number >= FIRST_GREY) {
        const int grey = 8 + 10 * (number - FIRST_GREY);
        return rgb(grey, grey, grey);
    }
    const int cube = number - PURE_BLACK;
    return rgb(LEVELS[cube / (CUBE_SIDE * CUBE_SIDE)], LEVELS[cube / CUBE_SIDE % CUBE_SIDE],
               LEVELS[cube % CUBE_SIDE]);
}
