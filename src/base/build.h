// Every embed downloads the lean build, so that leaves out what few scenes use: rules and sliders,
// fish, markers, and the ways of drawing that only the test card uses. It refuses them as
// FORMICARY_UNSUPPORTED, and the element then changes to the full build.
#pragma once

#ifdef FORMICARY_LEAN
enum { FULL_BUILD = 0 };
#else
enum { FULL_BUILD = 1 };
#endif
