/* The WebAssembly build includes this before every file. A page has one thread, so wasi-libc leaves
 * out the locks of streams. */
#pragma once

#include <stdio.h>

#ifdef __wasm__
#define flockfile(stream) ((void)(stream))
#define funlockfile(stream) ((void)(stream))
#endif
