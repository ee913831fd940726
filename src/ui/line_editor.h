/* One line of text that is being typed or pasted on a screen. */
#pragma once

#include "event.h"

enum { LINE_EDITOR_BYTES = LINE_BYTES_MAX + 1 };

/* Starts zeroed, which is an empty line. */
typedef struct {
    char text[LINE_EDITOR_BYTES]; /* UTF-8, with no control codes */
    bool overflowed;              /* something did not fit, since the line was last emptied */

    /* The rest is the editor's own. */
    int cursor, first_shown; /* in bytes */
    Rect rect;               /* where it was drawn */
} LineEditor;

/* Replaces the text, and puts the cursor at its end. */
void line_editor_set(LineEditor *editor, const char *text);
/*
 * Takes characters, pastes, clicks on the line, Left, Right, Home, End, Backspace, Delete and
 * Ctrl with A, E, U, K or W. Says whether it took the event: Enter, Escape, Up and Down are left
 * for the screen.
 */
bool line_editor_input(LineEditor *editor, const UiEvent *event);
/* Fills one row, scrolling sideways to keep the cursor in view. */
void line_editor_draw(LineEditor *editor, Canvas *canvas, Rect row);
