/* The shape painter. */
#include "support/support.h"

#include "ochige/painting.h"

enum { INK = COLOUR(HUE_RED, SHADE_BASE), OTHER = COLOUR(HUE_BLUE, SHADE_BASE) };

static Canvas canvas;

static Painting *begin(Colour paper)
{
    canvas_resize(&canvas, (Size){12, 6});
    canvas_fill(&canvas, canvas_bounds(&canvas), L'.', PEN_ON(COLOUR_NONE, paper));
    return painting_begin(&canvas, canvas_bounds(&canvas));
}

static void assert_cell(int x, int y, wchar_t glyph, Pen pen)
{
    const Cell cell = canvas_get(&canvas, x, y);
    assert_int_equal(cell.glyph, glyph);
    assert_memory_equal(&cell.pen, &pen, sizeof pen);
}

TEST(edges_fall_on_eighths_and_the_background_stays_the_terminals_own)
{
    Painting *painting = begin(COLOUR_NONE);
    paint_box(painting, (Rect){3, 10, 23, 42}, 0, INK);
    painting_finish(painting);
    assert_cell(1, 0, L'▃', PEN(INK));
    assert_cell(0, 1, L'▍', (Pen){.ink = INK, .reverse = true});
    assert_cell(1, 1, L' ', PEN_ON(COLOUR_NONE, INK));
    assert_cell(3, 1, L'▎', PEN(INK));
    assert_cell(1, 3, L'▆', (Pen){.ink = INK, .reverse = true});
    assert_cell(4, 1, L'.', PEN(COLOUR_NONE));
}

TEST(what_is_bare_or_rubbed_out_shows_the_paper_beneath)
{
    Painting *painting = begin(OTHER);
    paint_box(painting, (Rect){0, 0, 20, 16}, 0, INK);
    paint_box(painting, (Rect){0, 0, 10, 16}, 0, COLOUR_NONE);
    painting_finish(painting);
    assert_cell(0, 0, L'.', PEN_ON(COLOUR_NONE, OTHER));
    assert_cell(1, 0, L'▎', PEN_ON(OTHER, INK));
    assert_cell(2, 0, L'▌', PEN_ON(INK, OTHER));
}

static bool is_in_oval(const Rect *box, Point place)
{
    const int64_t x = (int64_t)(2 * (place.x - box->x) + 1 - box->width) * box->height;
    const int64_t y = (int64_t)(2 * (place.y - box->y) - box->height) * box->width;
    const int64_t reach = (int64_t)box->width * box->height;
    return x * x + y * y <= reach * reach;
}

/* A box for each row of samples, which lie at odd heights. An oval is the same on both sides. */
static void paint_oval_by_equation(Painting *painting, Rect box)
{
    for (int y = box.y | 1; y < box.y + box.height; y += 2) {
        Rect row = {box.x, y, box.width, 1};
        while (row.width > 0 && !is_in_oval(&box, (Point){row.x, y}))
            row = rect_inset(row, 1, 0);
        paint_box(painting, row, 0, INK);
    }
}

TEST(an_oval_of_any_size_and_place_is_what_its_equation_says)
{
    for (int i = 0; i < 400; i++) {
        const Rect box = {i % 37 - 15, i % 41 - 15, 1 + i * 7 % 113, 1 + i * 11 % 109};
        Painting *painting = begin(COLOUR_NONE);
        paint_oval(painting, box, INK);
        painting_finish(painting);
        Canvas quick = canvas;
        canvas.cells = nullptr;
        painting = begin(COLOUR_NONE);
        paint_oval_by_equation(painting, box);
        painting_finish(painting);
        assert_memory_equal(quick.cells, canvas.cells, 12 * 6 * sizeof(Cell));
        canvas_free(&quick);
    }
}

TEST(text_lies_on_its_shape_until_another_covers_it)
{
    Painting *painting = begin(COLOUR_NONE);
    paint_disc(painting, (Point){24, 24}, 24, INK);
    paint_text(painting, (Point){24, 24}, PEN(COLOUR_BLACK), "ab");
    painting_clip(painting, (Rect){24, 0, 99, 99});
    paint_disc(painting, (Point){24, 24}, 24, OTHER);
    painting_finish(painting);
    assert_cell(2, 1, L'a', PEN_ON(COLOUR_BLACK, INK));
    assert_cell(3, 1, L' ', PEN_ON(COLOUR_NONE, OTHER));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_fall_on_eighths_and_the_background_stays_the_terminals_own),
        cmocka_unit_test(what_is_bare_or_rubbed_out_shows_the_paper_beneath),
        cmocka_unit_test(an_oval_of_any_size_and_place_is_what_its_equation_says),
        cmocka_unit_test(text_lies_on_its_shape_until_another_covers_it),
    };
    return RUN_TESTS(tests);
}
