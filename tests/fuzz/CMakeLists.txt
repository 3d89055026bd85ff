# Every build compiles the harnesses, so that they stay in step. scripts/fuzz links them with libFuzzer.
function(add_fuzzer name room)
  if(OCHIMONO_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE ${room})
endfunction()

add_fuzzer(replay game)
add_fuzzer(fumen game)
add_fuzzer(settings store)
