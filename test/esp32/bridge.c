// Runs the emulator's library in step with emulator.ts, over the socket that is file descriptor 3. The chip's time stands
// still whenever the bridge waits for an answer. Each line that it sends is a word, the time in microseconds, and numbers.
//
//   bridge LIBRARY ARGUMENTS…

#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SOCKET = 3, PINS = 40, STEP_NS = 2000000, SAMPLE_NS = 100000, SILENT = 100 };
/** The emulator's own numbers. */
enum { VIRTUAL_CLOCK = 1, PIN_SIGNALS = 2, PWM_DUTIES = 6, ACCESS_POINTS = 3 };
enum { I2C_START_READ, I2C_START_WRITE, I2C_STOP = 3, I2C_WRITE = 5, I2C_READ };
/** The chip's: the first of its 16 PWM signals. */
enum { PWM_SIGNAL = 71 };

typedef struct {
  const char *name;
  int channel, dbm;
  uint8_t mac[6];
} AccessPoint;
/** Room for one of the emulator's timers. */
typedef uint64_t Timer[32];

static int64_t (*qemu_clock_get_ns)(int);
static void (*timer_init_full)(Timer, void *, int, int, int, void (*)(void *), void *);
static void (*timer_mod)(Timer, int64_t);
static void (*cpu_physical_memory_rw)(uint64_t, void *, uint64_t, bool);
static void (*qmp_set_link)(const char *, bool, void *);
static void (*qemu_picsimlab_set_pin)(int, int);
static void (*qemu_picsimlab_set_apin)(int, int);
static void (*qemu_picsimlab_uart_receive)(int, const uint8_t *, int);
static uint32_t *(*qemu_picsimlab_get_internals)(int);
static AccessPoint *access_points;
static int *esp32_wifi_channel;

static FILE *in, *out;
static Timer stepper, sampler;
static uint32_t lexerAt, cursorOffset;
static bool polled;

static void say(const char *word, const char *format, ...) {
  va_list numbers;
  va_start(numbers, format);
  fprintf(out, "%s %lld ", word, (long long)qemu_clock_get_ns(VIRTUAL_CLOCK) / 1000);
  vfprintf(out, format, numbers);
  fputc('\n', out);
  va_end(numbers);
}

static uint32_t number(void) {
  uint32_t value;
  fflush(out);
  if (fscanf(in, "%u", &value) != 1) _exit(0);
  return value;
}

static uint32_t peek(uint32_t address) {
  uint32_t word = 0;
  cpu_physical_memory_rw(address, &word, sizeof word, false);
  return word;
}

static int pwmChannel(int pin) {
  int channel = (int)(qemu_picsimlab_get_internals(PIN_SIGNALS)[pin] & 0x1ff) - PWM_SIGNAL;
  return channel < 16 ? channel : -1;
}

static void onPin(int pin, int level) {
  if (pwmChannel(pin) < 0) say("pin", "%d %d", pin, level);
}

/** Pin -1 stands for a read of the inputs (-1), or for a change of a duty or of a pin's signal. */
static void onConfigured(int pin, int what) {
  if (pin >= 0) return;
  if (what == -1) polled = true;
  const float *percent = (float *)qemu_picsimlab_get_internals(PWM_DUTIES);
  for (pin = 0; pin < PINS; pin++) {
    int channel = pwmChannel(pin);
    if (channel >= 0 && (what == (0x2000 | pin) || what >> 8 == (0x50 | channel)))
      say("pin", "%d %f", pin, percent[channel] > 100 ? 1 : percent[channel] / 100);
  }
}

static int onI2c(uint8_t bus, uint8_t address, uint16_t event) {
  polled = true;
  switch (event & 255) {
    case I2C_START_READ:
    case I2C_START_WRITE: return say("address", "%d", address), !number();
    case I2C_READ: return say("read", ""), number();
    case I2C_WRITE: return say("write", "%d", event >> 8), 0;
    case I2C_STOP: return say("stop", ""), 0;
    default: return 0;
  }
}

static void onSerial(uint8_t port, uint8_t byte) {
  if (port == 0) say("serial", "%d", byte);
}

static uint8_t onSpi(uint8_t bus, uint16_t event) { return 0; }
static void onPulses(uint8_t channel, uint32_t config, uint32_t value) {}

/** The address of the character that the interpreter reads, if it runs any code, and whether it has polled an input. */
static void sample(void *unused) {
  uint32_t lexer = peek(lexerAt), cursor = lexer + cursorOffset;
  if (lexer) say("running", "%u %d", peek(cursor + 16) + peek(cursor), polled);
  polled = false;
  timer_mod(sampler, qemu_clock_get_ns(VIRTUAL_CLOCK) + SAMPLE_NS);
}

/** The emulator raises a pin's interrupt but leaves GPIO_STATUS empty, and Espruino's `setWatch` goes by that. */
static void setPin(uint32_t pin, uint32_t level) {
  cpu_physical_memory_rw(pin < 32 ? 0x3ff44048 : 0x3ff44054, &(uint32_t){1u << pin % 32}, 4, true);
  qemu_picsimlab_set_pin(pin, level);
}

static void obey(const char *order, uint32_t first, uint32_t second) {
  if (!strcmp(order, "pin")) setPin(first, second);
  if (!strcmp(order, "adc")) qemu_picsimlab_set_apin(first, second);
  if (!strcmp(order, "serial")) qemu_picsimlab_uart_receive(0, &(uint8_t){first}, 1);
  if (!strcmp(order, "peek"))
    for (uint32_t at = first; at < second; at += 4) say("word", "%u", peek(at));
  if (!strcmp(order, "sample")) lexerAt = first, cursorOffset = second, sample(NULL);
  // On a channel that does not exist an access point falls silent.
  if (!strcmp(order, "wifi")) access_points[first].channel = access_points[first].channel % SILENT + (second ? 0 : SILENT);
}

/** The emulator would carry data for an access point that has fallen silent. */
static void followChannel(void) {
  static bool carries = true;
  bool heard = true;
  for (int at = 0; at < ACCESS_POINTS; at++) heard &= access_points[at].channel != *esp32_wifi_channel + SILENT;
  if (heard != carries) qmp_set_link("air", carries = heard, NULL);
}

static void step(void *unused) {
  char order[16];
  say("step", "");
  fflush(out);
  for (;;) {
    if (fscanf(in, "%15s", order) != 1) _exit(0);
    if (!strcmp(order, "go")) break;
    uint32_t first = number();
    obey(order, first, number());
  }
  followChannel();
  timer_mod(stepper, qemu_clock_get_ns(VIRTUAL_CLOCK) + STEP_NS);
}

static void *found(void *thing) {
  if (thing) return thing;
  fprintf(stderr, "%s\n", dlerror());
  exit(1);
}

#define LINK(name) name = found(dlsym(library, #name))

int main(int count, char **arguments) {
  void *library = found(dlopen(arguments[1], RTLD_NOW));
  void (*qemu_picsimlab_register_callbacks)(void *), (*qemu_init)(int, char **);
  int (*qemu_main_loop)(void);
  LINK(qemu_init), LINK(qemu_main_loop), LINK(qemu_clock_get_ns);
  LINK(timer_init_full), LINK(timer_mod), LINK(cpu_physical_memory_rw), LINK(qmp_set_link), LINK(access_points);
  LINK(qemu_picsimlab_register_callbacks), LINK(qemu_picsimlab_get_internals), LINK(qemu_picsimlab_uart_receive);
  LINK(qemu_picsimlab_set_pin), LINK(qemu_picsimlab_set_apin), LINK(esp32_wifi_channel);

  fcntl(SOCKET, F_SETFL, 0);
  in = fdopen(SOCKET, "r");
  out = fdopen(dup(SOCKET), "w");
  // Their count, then the GPIO behind each of the emulator's pin numbers.
  static short gpios[PINS] = {PINS - 1};
  for (int pin = 1; pin < PINS; pin++) gpios[pin] = pin;
  qemu_picsimlab_register_callbacks((void *[]){onPin, onConfigured, onI2c, onSpi, onSerial, gpios, onPulses});
  qemu_init(count - 1, arguments + 1);
  timer_init_full(stepper, NULL, VIRTUAL_CLOCK, 1, 0, step, NULL);
  timer_init_full(sampler, NULL, VIRTUAL_CLOCK, 1, 0, sample, NULL);
  timer_mod(stepper, 0);
  return qemu_main_loop();
}
