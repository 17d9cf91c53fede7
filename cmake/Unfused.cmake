# Sets `result` to "fused" if the library holds a fused multiply-add of x86-64 or arm64, to "unfused" if it holds
# none, and to "unreadable" if it cannot be disassembled.
function(story_inspect_arithmetic library result)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -d ${library} OUTPUT_VARIABLE code RESULT_VARIABLE failure ERROR_QUIET)
  if(failure OR NOT code MATCHES "mul")
    set(${result} unreadable PARENT_SCOPE)
  elseif(code MATCHES "[ \t](vfn?m(add|sub)|fn?m(add|sub)[ \t]|fml[as][ \t.])")
    set(${result} fused PARENT_SCOPE)
  else()
    set(${result} unfused PARENT_SCOPE)
  endif()
endfunction()

# As a test: cmake -DCMAKE_OBJDUMP=objdump -DLIBRARY=file -DEXPECTED=unfused -P Unfused.cmake
if(CMAKE_SCRIPT_MODE_FILE)
  story_inspect_arithmetic(${LIBRARY} found)
  if(NOT found STREQUAL EXPECTED)
    message(FATAL_ERROR "${LIBRARY} is ${found}")
  endif()
endif()
