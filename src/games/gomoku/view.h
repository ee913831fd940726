#pragma once

#include "rules.h"

Size gomoku_least_size(const Setup *setup);
Rect gomoku_draw(const void *state, const Scene *scene, Canvas *canvas);
int gomoku_point(const void *state, const Scene *scene, Point cell, bool click, Action *actions);
void gomoku_follow(const void *state, ViewState *view);
bool gomoku_interpret(const void *state, ViewState *view, Action *action);
void gomoku_draw_picture(Canvas *canvas, Point corner);
void gomoku_draw_example(Canvas *canvas, Point corner);
void gomoku_draw_thumbnail(const void *state, Canvas *canvas, Rect room);
void gomoku_variant_lesson(const Setup *setup, Text *lesson);
int gomoku_summary(const void *state, int seat, Text *headline, Fact *facts);
