// Maps, and the hashes of their keys. The translator adds those of structs.

//: hashOf
template <class T, class U> INLINE u64 hashOf(u64 hash, Num<T, U> n) {
	hash = (hash ^ u64(n.v)) * 0x9E3779B97F4A7C15ULL;
	return hash ^ hash >> 32;
}
INLINE u64 hashOf(u64 hash, bool b) { return hashOf(hash, Int(b)); }

//: hashBytes
// The last word overlaps the one before it.
INLINE u64 hashBytes(u64 hash, const char* p, u32 size) {
	Uint64 word;
	for (u32 i = 0; i + 8 < size; i += 8) moveBytes(&word, p + i, 8), hash = hashOf(hash, word);
	if (size >= 8) moveBytes(&word, p + size - 8, 8);
	else for (u32 i = 0; i < size; i++) word.v = word.v * 256 + (u8)p[i];
	return hashOf(hash + size, word);
}

//: hashOf+String
INLINE u64 hashOf(u64 hash, const String& s) { return hashBytes(hash, s.p, s.len); }

//: hashOf+Float64
INLINE u64 hashOf(u64 hash, Float64 x) { return x == 0 ? hash : hashBytes(hash, (const char*)&x, 8); }

//: hashOf+Ptr
template <class T> INLINE u64 hashOf(u64 hash, const Ptr<T>& p) { return hashBytes(hash, (const char*)&p.p, sizeof p.p); }

//: hashOf+arraysAreCompared hashItems
template <class T> INLINE u64 hashItems(u64 hash, const T* items, u32 count) {
	for (u32 i = 0; i < count; i++) hash = hashOf(hash, items[i]);
	return hash;
}
template <class T, class U> INLINE u64 hashItems(u64 hash, const Num<T, U>* items, u32 count) { return hashBytes(hash, (const char*)items, count * sizeof(T)); }
template <template <class, u32> class A, class T, u32 N> INLINE u64 hashOf(u64 hash, const A<T, N>& a) { return hashItems(hash, a.items(), N); }

//: nextMapSeed
// Each map has its own order, or copying one to another would be quadratic.
inline u64 nextMapSeed() { static u64 seed; return seed = hashOf(seed, Int(1)); }

//: MapSlot
template <class K, class V> struct MapSlot { K key; V value; };
template <class K, class V> struct Plain<MapSlot<K, V> > { enum { is = int(Plain<K>::is) & int(Plain<V>::is) }; };

//: Map
// Linear probing. A slot's tag is 0 if it is free, 1 if its key was deleted,
// and otherwise 128 plus seven bits of the hash.
template <class K, class V> struct Map {
	typedef MapSlot<K, V> Slot;
	struct Table : Object {
		Slice<Slot> slots;
		Slice<Uint8> tags;
		u32 count, taken;
		u64 seed;
		Table() : count(0), taken(0), seed(nextMapSeed()) {}
		INLINE u32 home(const K& key, Uint8& tag) const {
			u64 hash = hashOf(seed, key) * 0xD6E8FEB86659FD93ULL;
			tag = 128 | (u32(hash) / 0x2000000);
			return hash / 0x100000000ULL * tags.len / 0x100000000ULL;
		}
		// It returns the key's slot, or the free one that ends the search.
		INLINE u32 probe(const K& key, Uint8& tag) const {
			u32 i = home(key, tag);
			while (tags.p[i] != 0 && !(tags.p[i] == tag && slots.p[i].key == key)) i = (i + 1) & (tags.len - 1);
			return i;
		}
		void rebuild() {
			Slice<Slot> oldSlots = slots;
			Slice<Uint8> oldTags = tags;
			i64 size = 8;
			while (size < 2 * i64(count)) size *= 2;
			slots = makeSlice<Slot>(size);
			tags = makeSlice<Uint8>(size);
			for (u32 old = 0; old < oldTags.len; old++) {
				if (oldTags.p[old] < 128) continue;
				Uint8 tag;
				u32 i = home(oldSlots.p[old].key, tag);
				while (tags.p[i] != 0) i = (i + 1) & (tags.len - 1);
				tags.p[i] = tag;
				slots.p[i] = oldSlots.p[old];
			}
			taken = count;
		}
	};
	OWNER(Map, ;)
	INLINE Map() {}
	static Map make(Int hint = 0) { Map m; m.owner.block = new Table; return m; }
	INLINE Table* table() const { return static_cast<Table*>(owner.block); }
	INLINE bool isNil() const { return !owner.block; }
	INLINE u32 count() const { return isNil() ? 0 : table()->count; }
	inline Slot* find(const K& key) const {
		if (!count()) return 0;
		Uint8 tag;
		u32 i = table()->probe(key, tag);
		return table()->tags.p[i] == 0 ? 0 : table()->slots.p + i;
	}
	INLINE V operator[](const K& key) const { Slot* slot = find(key); return slot ? slot->value : V(); }
	INLINE bool get(const K& key, V& value) const { Slot* slot = find(key); if (slot) value = slot->value; return slot; }
	V& at(const K& key) const {
		if (isNil()) panic("assignment to entry in nil map");
		Table& t = *table();
		if (t.taken >= t.tags.len / 4 * 3) t.rebuild();
		Uint8 tag;
		u32 i = t.probe(key, tag);
		if (t.tags.p[i] == 0) t.tags.p[i] = tag, t.count++, t.taken++;
		t.slots.p[i].key = key;
		return t.slots.p[i].value;
	}
	INLINE const Map& set(const K& key, const V& value) const { at(key) = value; return *this; }
};

//: len+Map
template <class K, class V> INLINE Int len(const Map<K, V>& m) { return m.count(); }

//: deleteKey
template <class K, class V> void deleteKey(const Map<K, V>& m, const K& key) {
	MapSlot<K, V>* slot = m.find(key);
	if (!slot) return;
	m.table()->tags.p[slot - m.table()->slots.p] = 1;
	m.table()->count--;
	*slot = MapSlot<K, V>();
}

//: clearMap
template <class K, class V> void clearMap(const Map<K, V>& m) {
	if (m.isNil()) return;
	m.table()->tags = Slice<Uint8>();
	m.table()->count = 0;
	m.table()->rebuild();
}

//: MapCursor
// It walks the slots that the map had at the start, and looks their keys up if
// the map has been rebuilt. A varying start keeps "take any key" quick.
template <class K, class V> struct MapCursor {
	typedef MapSlot<K, V> Slot;
	Map<K, V> map;
	Slice<Slot> slots;
	Slice<Uint8> tags;
	u32 at, left;
	Slot* slot;
	MapCursor(const Map<K, V>& m) : map(m), at(nextMapSeed()), left(0), slot(0) {
		if (m.count()) slots = m.table()->slots, tags = m.table()->tags, left = tags.len;
	}
	bool next() {
		for (slot = 0; left && !slot; left--) {
			at = (at + 1) & (tags.len - 1);
			if (tags.p[at] < 128) continue;
			slot = slots.p + at;
			if (slots.p != map.table()->slots.p && (slot->key == slot->key || !map.count())) slot = map.find(slot->key);
		}
		return slot;
	}
};
