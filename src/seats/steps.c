/* Cuts the bytes of a script or of piped keys into steps. */
#include "ochige/script.h"

#include "ochige/clock.h"

#include <string.h>

static const Input ENTER = {INPUT_KEY, .key = {"Enter"}};

void steps_open(StepReader *reader, int fd, bool is_script, LineWaiting waiting)
{
    memset(reader, 0, offsetof(StepReader, script.word));
    reader->is_script = is_script;
    line_reader_open(&reader->input, fd, waiting);
}

void steps_open_text(StepReader *reader, const char *script)
{
    steps_open(reader, NO_FILE, true, LINES_WAIT);
    line_reader_open_text(&reader->input, script, strlen(script));
}

static StepsResult refill(StepReader *reader, Fault *fault)
{
    size_t count = 0;
    switch (line_read_bytes(&reader->input, &reader->cursor, &count, fault)) {
    case LINE_READY:
        reader->end = reader->cursor + count;
        return STEPS_READY;
    case LINE_NOT_YET:
        return STEPS_NOT_YET;
    case LINE_NO_MORE:
        return STEPS_ENDED;
    default:
        reader->unreadable = !reader->input.too_large;
        return STEPS_FAULT;
    }
}

/* A carriage return is Enter, unless a line feed turns out to follow it. */
static bool take_return(StepReader *reader, ScriptStep *step)
{
    if (!reader->after_return)
        return false;
    reader->after_return = false;
    if (reader->cursor < reader->end && *reader->cursor == '\n')
        return false;
    *step = (ScriptStep){SCRIPT_INPUT, .input = ENTER};
    return true;
}

static bool next_key(StepReader *reader, ScriptStep *step)
{
    if (take_return(reader, step))
        return true;
    const char byte = *reader->cursor;
    if ((byte == '\r' || byte == '\n') && reader->decoder.state == DECODER_GROUND) {
        reader->cursor++;
        reader->after_return = byte == '\r' && !reader->decoder.pasting;
        *step = (ScriptStep){SCRIPT_LINE_END, .input = ENTER};
        return byte == '\n' && !reader->decoder.pasting;
    }
    /* A line end breaks off a sequence. It is then read again, as a line end. */
    *step = (ScriptStep){.kind = SCRIPT_INPUT};
    if (byte == '\r' || byte == '\n') {
        const bool escape = decoder_expire(&reader->decoder, &step->input);
        reader->decoder = (Decoder){};
        return escape;
    }
    return decoder_next(&reader->decoder, &reader->cursor, reader->cursor + 1, &step->input) &&
           step->input.kind <= INPUT_POINTER && step->input.stroke != STROKE_RELEASE &&
           !input_is_key(&step->input, "\xEF\xBB\xBF");
}

static StepsResult next_word(StepReader *reader, int byte, ScriptStep *step, Fault *fault)
{
    if (!script_read(&reader->script, byte, step, fault))
        return STEPS_FAULT;
    return step->kind == SCRIPT_NONE ? STEPS_NOT_YET : STEPS_READY;
}

static StepsResult finish(StepReader *reader, ScriptStep *step, Fault *fault)
{
    if (reader->is_script) {
        reader->ended = true;
        const StepsResult result = next_word(reader, END_OF_SCRIPT, step, fault);
        return result == STEPS_NOT_YET ? STEPS_ENDED : result;
    }
    if (take_return(reader, step))
        return STEPS_READY;
    reader->ended = true;
    *step = (ScriptStep){.kind = SCRIPT_INPUT};
    return decoder_expire(&reader->decoder, &step->input) ? STEPS_READY : STEPS_ENDED;
}

StepsResult steps_next(StepReader *reader, ScriptStep *step, Fault *fault)
{
    while (!reader->ended) {
        StepsResult result = reader->cursor < reader->end ? STEPS_READY : refill(reader, fault);
        if (result == STEPS_ENDED)
            return finish(reader, step, fault);
        if (result == STEPS_NOT_YET && take_return(reader, step))
            return STEPS_READY;
        if (result != STEPS_READY)
            return result;
        if (reader->is_script)
            result = next_word(reader, (unsigned char)*reader->cursor++, step, fault);
        else
            result = next_key(reader, step) ? STEPS_READY : STEPS_NOT_YET;
        if (result != STEPS_NOT_YET)
            return result;
    }
    return STEPS_ENDED;
}
