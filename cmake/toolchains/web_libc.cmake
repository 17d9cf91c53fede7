# Answers to the plainest of the checks that SDL and libzip make. Emscripten takes seconds to link each one.
set(maths acos asin atan atan2 ceil copysign cos exp fabs floor fmod log log10 lround pow round scalbn sin sqrt tan trunc)
list(TRANSFORM maths APPEND f OUTPUT_VARIABLE float_maths)
set(headers ctype float inttypes limits math signal stdarg stdbool stddef stdint stdio stdlib string wchar)
list(TRANSFORM headers APPEND _h)
set(standard_c ${maths} ${float_maths} ${headers}
  abs atof atoi bsearch calloc free getenv malloc memcmp memcpy memmove memset qsort realloc snprintf sscanf strchr strcmp
  strlen strncmp strrchr strstr strtod strtol strtoll strtoul strtoull vsnprintf vsscanf wcscmp wcslen wcsncmp wcsstr)
set(windows_only
  _close _dup _fdopen _fileno _fseeki64 _fstat64 _i64toa _ltoa _setmode _snprintf _snprintf_s _snwprintf_s _stat64 _strdup
  _stricmp _strlwr _strnicmp _strrev _strtoi64 _strtoui64 _strupr _ui64toa _uitoa _ultoa _unlink _wcsdup _wcsicmp _wcsnicmp
  getsecurityinfo itoa localtime_s memcpy_s setmode snprintf_s strerror_s strerrorlen_s stricmp strncpy_s)

function(story_answer_checks answer)
  foreach(name IN LISTS ARGN)
    string(TOUPPER HAVE_${name} check)
    set(${check} "${answer}" CACHE INTERNAL "")
  endforeach()
endfunction()

story_answer_checks(1 ${standard_c})
story_answer_checks("" ${windows_only})
