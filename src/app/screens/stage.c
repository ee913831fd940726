#include "stage.h"

bool stage_is_duel(const App *app)
{
    return setup_humans(&app->setup) == SEATS_MAX && !app->game->takes_turns;
}

Size stage_least_size(const App *app)
{
    const Size size = app->game->view.least_size(&app->setup);
    return (Size){size.width, size.height + 1};
}

Rect stage_area(const App *app)
{
    return (Rect){0, 0, app->canvas.width, app->canvas.height - 1};
}

Scene stage_scene(const App *app)
{
    const Session *session = &app->play.session;
    return (Scene){
        .area = stage_area(app),
        .title = app->game->name,
        .setup = &session->match.setup,
        .effects = &session->effects,
        .hint = session_hint(session),
        .hint_seat = session->minds[HINT_MIND].seat,
        .toggles = session->toggles,
        .shadow = app->settings.values[SETTING_SHADOW],
        .glow = app->settings.values[SETTING_GLOW],
    };
}

Rect stage_draw(App *app)
{
    static const Effects NO_EFFECTS;
    const Play *play = &app->play;
    Scene scene = stage_scene(app);
    if (play->chain_step == 0)
        return app->game->view.draw(play->session.match.state, &scene, &app->canvas);
    scene.effects = &NO_EFFECTS;
    scene.hint = NULL;
    const Rect spare = app->game->view.draw(play->session.steps.states[play->chain_step - 1],
                                            &scene, &app->canvas);
    app->canvas.still_for = NEVER;
    return spare;
}

Rect stage_panel(App *app, Rect place, Size size, const char *title)
{
    const Rect area = stage_area(app);
    Rect panel =
        rect_centred(place, smaller(size.width, area.width), smaller(size.height, area.height));
    panel.x = clamp(panel.x, 0, area.width - panel.width);
    panel.y = clamp(panel.y, 0, area.height - panel.height);
    const Rect inside = canvas_panel(&app->canvas, panel, NULL);
    canvas_frame(&app->canvas, panel, PEN(COLOUR(app->game->hue, SHADE_TEXT)));
    if (title)
        canvas_text_centred(&app->canvas, panel, panel.y, PEN_BOLD(COLOUR_NONE),
                            label_of(" %s ", title).text);
    return inside;
}
