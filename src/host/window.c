// `formicary view`: an SDL2 window round the desk. SDL gives it events and shows its pixels.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "base/parallel.h"
#include "host/cli.h"
#include "host/files.h"
#include "ui/desk.h"

static const double FRAME_MS = 1000.0 / 60;

// As a browser names it, in lower case: "ctrl+shift+z", "arrowleft", "space".
static void name_key(SDL_Keysym key, char name[NAME_SIZE]) {
  const char *plain = key.scancode == SDL_SCANCODE_GRAVE ? "`" : SDL_GetKeyName(key.sym);
  if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) plain = "enter";
  if (!strncmp(plain, "Keypad ", 7)) plain += 7;
  bool command = key.mod & (KMOD_CTRL | KMOD_GUI),
       shifted = key.mod & KMOD_SHIFT && (command || strlen(plain) > 1);
  bool arrow =
      key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT || key.sym == SDLK_UP || key.sym == SDLK_DOWN;
  SDL_snprintf(name, NAME_SIZE, "%s%s%s%s", command ? "ctrl+" : "", shifted ? "shift+" : "",
               arrow ? "arrow" : "", plain);
  SDL_strlwr(name);
}

static void press_key(Desk *desk, SDL_Keysym key) {
  char name[NAME_SIZE];
  name_key(key, name);
  char *pasted = strcmp(name, "ctrl+v") ? NULL : SDL_GetClipboardText();
  desk_handle(desk, pasted ? (UiEvent){.kind = UI_TEXT, .text = pasted}
                           : (UiEvent){.kind = UI_KEY, .text = name});
  SDL_free(pasted);
}

// Returns false when the window is to close.
static bool handle(Desk *desk, const SDL_Event *event) {
  switch (event->type) {
  case SDL_MOUSEMOTION:
    desk_handle(desk,
                (UiEvent){.kind = UI_MOVE, .at = {(float)event->motion.x, (float)event->motion.y}});
    break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    if (event->button.button == SDL_BUTTON_LEFT)
      desk_handle(desk, (UiEvent){.kind = event->button.state ? UI_PRESS : UI_RELEASE,
                                  .at = {(float)event->button.x, (float)event->button.y}});
    break;
  case SDL_MOUSEWHEEL:
    desk_handle(desk, (UiEvent){.kind = UI_WHEEL, .notches = (float)event->wheel.y});
    break;
  case SDL_KEYDOWN: press_key(desk, event->key.keysym); break;
  case SDL_TEXTINPUT:
    desk_handle(desk, (UiEvent){.kind = UI_TEXT, .text = event->text.text});
    break;
  case SDL_DROPFILE:
    open_scene(desk->f, event->drop.file, &desk->notice);
    SDL_free(event->drop.file);
    break;
  default: break;
  }
  return event->type != SDL_QUIT;
}

static bool show_frame(Desk *desk, SDL_Window *window, Error *error) {
  Formicary *f = desk->f;
  SDL_Surface *surface = SDL_GetWindowSurface(window);
  if (!surface) return fail(error, "cannot draw in the window: %s", SDL_GetError());
  int width, height;
  SDL_GetWindowSize(window, &width, &height);
  desk->size = (Vec2){(float)width, (float)height};
  FormicaryCamera camera;
  formicary_camera(f, &camera);
  if (surface->w != camera.width || surface->h != camera.height) {
    float density = (float)surface->w / (float)max_int(width, 1);
    formicary_cover(f, PANEL_WIDTH * density);
    formicary_resize(f, surface->w, surface->h, density);
  }
  desk_handle(desk, (UiEvent){0});
  if (!formicary_compose_draft(f) || !formicary_render(f))
    return fail(error, "%s", formicary_error(f));
  const uint32_t *pixels = formicary_pixels(f);
  formicary_camera(f, &camera);
  SDL_ConvertPixels(camera.width, camera.height, SDL_PIXELFORMAT_RGBA32, pixels, 4 * camera.width,
                    surface->format->format, surface->pixels, surface->pitch);
  SDL_UpdateWindowSurface(window);
  return true;
}

static bool run_window(Desk *desk, SDL_Window *window, Error *error) {
  for (double last = clock_ms();;) {
    FormicaryCamera camera;
    formicary_camera(desk->f, &camera);
    bool sliding = camera.gliding || desk->console.shown != (float)desk->console.open;
    if ((formicary_option(desk->f, "paused").value && !sliding) ||
        SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) {
      SDL_WaitEvent(NULL);
      last = clock_ms() - FRAME_MS;
    }
    for (SDL_Event event; SDL_PollEvent(&event);)
      if (!handle(desk, &event)) return true;
    double now = clock_ms();
    desk_check(desk, formicary_advance(desk->f, now - last) >= 0);
    last = now;
    if (!show_frame(desk, window, error)) return false;
    SDL_Delay((Uint32)max_float(0, (float)(now + FRAME_MS - clock_ms())));
  }
}

// With no display SDL may settle for a driver that shows nothing, which is no use unless asked for.
static bool has_display(void) {
  const char *driver = SDL_GetCurrentVideoDriver();
  return SDL_getenv("SDL_VIDEODRIVER") ||
         (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

bool view_scene(Formicary *f, Error *error) {
  SDL_SetMainReady();
  SDL_Window *window = NULL;
  if (SDL_Init(SDL_INIT_VIDEO) == 0 && (has_display() || SDL_SetError("none was found") == 0))
    window = SDL_CreateWindow("Formicary", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280,
                              720, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  bool ok = window ||
            fail(error, "cannot open a window: it needs a display (%s). 'formicary run' needs none",
                 SDL_GetError());
  if (ok) {
    Desk desk = {.f = f, .save = save_scene, .load = open_scene};
    SDL_SetWindowMinimumSize(window, 2 * PANEL_WIDTH, PANEL_WIDTH);
    desk_open(&desk);
    ok = run_window(&desk, window, error);
    desk_close(&desk);
    SDL_DestroyWindow(window);
  }
  SDL_Quit();
  return ok;
}
