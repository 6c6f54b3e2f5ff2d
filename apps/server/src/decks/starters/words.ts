// In each list, rows are parted by a semicolon or a line, and a row has English, Simplified and Traditional Chinese.

const rowsOf = (list: string): string[][] =>
  list
    .trim()
    .split(/\s*[;\n]\s*/)
    .map((row) => row.split(","));

export const FIRST_WORDS = rowsOf(`
  apple,苹果,蘋果; water,水,水; milk,牛奶,牛奶; bread,面包,麵包; egg,鸡蛋,雞蛋; tea,茶,茶; banana,香蕉,香蕉; cake,蛋糕,蛋糕
  cat,猫,貓; dog,狗,狗; bird,鸟,鳥; fish,鱼,魚; horse,马,馬; tree,树,樹; flower,花,花; mountain,山,山
  sun,太阳,太陽; moon,月亮,月亮; rain,雨,雨; fire,火,火; mother,妈妈,媽媽; father,爸爸,爸爸; friend,朋友,朋友; teacher,老师,老師
  book,书,書; school,学校,學校; door,门,門; chair,椅子,椅子; table,桌子,桌子; bed,床,床; ball,球,球; train,火车,火車
  hand,手,手; eye,眼睛,眼睛; ear,耳朵,耳朵; nose,鼻子,鼻子; red,红色,紅色; blue,蓝色,藍色; green,绿色,綠色; white,白色,白色
  one,一,一; two,二,二; three,三,三; four,四,四; five,五,五; big,大,大; small,小,小; hot,热,熱
  cold,冷,冷; eat,吃,吃; drink,喝,喝; run,跑,跑; sleep,睡觉,睡覺; sing,唱歌,唱歌; today,今天,今天; tomorrow,明天,明天
  hello,你好,你好; goodbye,再见,再見; thank you,谢谢,謝謝; sorry,对不起,對不起`);

/** A country, a colon and its capital. */
export const CAPITALS = rowsOf(`
  France:Paris,法国:巴黎,法國:巴黎; Germany:Berlin,德国:柏林,德國:柏林; Italy:Rome,意大利:罗马,義大利:羅馬
  Spain:Madrid,西班牙:马德里,西班牙:馬德里; Portugal:Lisbon,葡萄牙:里斯本,葡萄牙:里斯本; Greece:Athens,希腊:雅典,希臘:雅典
  United Kingdom:London,英国:伦敦,英國:倫敦; Ireland:Dublin,爱尔兰:都柏林,愛爾蘭:都柏林; Norway:Oslo,挪威:奥斯陆,挪威:奧斯陸
  Sweden:Stockholm,瑞典:斯德哥尔摩,瑞典:斯德哥爾摩; Finland:Helsinki,芬兰:赫尔辛基,芬蘭:赫爾辛基
  Denmark:Copenhagen,丹麦:哥本哈根,丹麥:哥本哈根; Poland:Warsaw,波兰:华沙,波蘭:華沙; Austria:Vienna,奥地利:维也纳,奧地利:維也納
  Hungary:Budapest,匈牙利:布达佩斯,匈牙利:布達佩斯; Belgium:Brussels,比利时:布鲁塞尔,比利時:布魯塞爾
  Russia:Moscow,俄罗斯:莫斯科,俄羅斯:莫斯科; Ukraine:Kyiv,乌克兰:基辅,烏克蘭:基輔; Türkiye:Ankara,土耳其:安卡拉,土耳其:安卡拉
  China:Beijing,中国:北京,中國:北京; Japan:Tokyo,日本:东京,日本:東京; South Korea:Seoul,韩国:首尔,韓國:首爾
  Thailand:Bangkok,泰国:曼谷,泰國:曼谷; Vietnam:Hanoi,越南:河内,越南:河內; India:New Delhi,印度:新德里,印度:新德里
  Philippines:Manila,菲律宾:马尼拉,菲律賓:馬尼拉; Nepal:Kathmandu,尼泊尔:加德满都,尼泊爾:加德滿都; Iran:Tehran,伊朗:德黑兰,伊朗:德黑蘭
  Saudi Arabia:Riyadh,沙特阿拉伯:利雅得,沙烏地阿拉伯:利雅德; Egypt:Cairo,埃及:开罗,埃及:開羅; Kenya:Nairobi,肯尼亚:内罗毕,肯亞:奈洛比
  Nigeria:Abuja,尼日利亚:阿布贾,奈及利亞:阿布加; Morocco:Rabat,摩洛哥:拉巴特,摩洛哥:拉巴特; Canada:Ottawa,加拿大:渥太华,加拿大:渥太華
  United States:Washington,美国:华盛顿,美國:華盛頓; Cuba:Havana,古巴:哈瓦那,古巴:哈瓦那; Brazil:Brasília,巴西:巴西利亚,巴西:巴西利亞
  Peru:Lima,秘鲁:利马,秘魯:利馬; Argentina:Buenos Aires,阿根廷:布宜诺斯艾利斯,阿根廷:布宜諾斯艾利斯
  Chile:Santiago,智利:圣地亚哥,智利:聖地牙哥; Australia:Canberra,澳大利亚:堪培拉,澳洲:坎培拉
  New Zealand:Wellington,新西兰:惠灵顿,紐西蘭:威靈頓`);

/** The symbol comes first. */
export const ELEMENTS = rowsOf(`
  H,hydrogen,氢,氫; He,helium,氦,氦; Li,lithium,锂,鋰; Be,beryllium,铍,鈹; B,boron,硼,硼; C,carbon,碳,碳; N,nitrogen,氮,氮
  O,oxygen,氧,氧; F,fluorine,氟,氟; Ne,neon,氖,氖; Na,sodium,钠,鈉; Mg,magnesium,镁,鎂; Al,aluminium,铝,鋁; Si,silicon,硅,矽
  P,phosphorus,磷,磷; S,sulfur,硫,硫; Cl,chlorine,氯,氯; Ar,argon,氩,氬; K,potassium,钾,鉀; Ca,calcium,钙,鈣; Ti,titanium,钛,鈦
  Cr,chromium,铬,鉻; Mn,manganese,锰,錳; Fe,iron,铁,鐵; Co,cobalt,钴,鈷; Ni,nickel,镍,鎳; Cu,copper,铜,銅; Zn,zinc,锌,鋅
  Br,bromine,溴,溴; Ag,silver,银,銀; Sn,tin,锡,錫; I,iodine,碘,碘; Ba,barium,钡,鋇; W,tungsten,钨,鎢; Pt,platinum,铂,鉑
  Au,gold,金,金; Hg,mercury,汞,汞; Pb,lead,铅,鉛; U,uranium,铀,鈾`);
