/* The items of a menu, made afresh for each key and each frame. */
#pragma once

#include "ochige/input.h"

typedef struct App App;

enum { ITEMS_MAX = 128 };

typedef struct {
    char label[80];
    Label value;
    const char *note;     /* said of it while it is selected */
    const char *shortcut; /* a key that chooses it */
    void (*choose)(App *app, int argument);
    void (*adjust)(App *app, int argument, int step); /* left and right; choosing steps it on */
    int argument;
    Rect rect; /* where it was drawn */
} Item;

typedef struct {
    Item items[ITEMS_MAX];
    int count;
    int selected;
} List;

Item *list_add(List *list, const char *label, void (*choose)(App *, int), int argument);
Item *list_add_value(List *list, const char *label, Label value, void (*adjust)(App *, int, int),
                     int argument);
/* Draws an item a row, scrolling to keep the selected one in view. */
void list_draw(List *list, Canvas *canvas, Rect rect);
/* Moves the selection or uses an item, and says whether the input meant anything. */
bool list_input(const List *list, App *app, int *selected, const Input *input);
/* The step that an arrow or one of h j k l asks for; y grows downward. */
Point input_direction(const Input *input);
