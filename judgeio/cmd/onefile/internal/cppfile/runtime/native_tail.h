//: nativeSqrt
Float64 nativeSqrt(Float64 x) { return ::sqrt(x.v); }

//: nativeFloor
Float64 nativeFloor(Float64 x) { return ::floor(x.v); }

//: nativeMod
Float64 nativeMod(Float64 x, Float64 y) { return ::fmod(x.v, y.v); }
