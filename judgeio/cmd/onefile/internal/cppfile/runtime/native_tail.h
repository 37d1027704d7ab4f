//: native_Sqrt
Float64 native_Sqrt(Float64 x) { return ::sqrt(x.v); }

//: native_Floor
Float64 native_Floor(Float64 x) { return ::floor(x.v); }

//: native_Mod
Float64 native_Mod(Float64 x, Float64 y) { return ::fmod(x.v, y.v); }
