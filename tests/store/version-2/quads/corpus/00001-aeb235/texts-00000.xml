<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <document id="en-01" language="en">
    <meta name="product">The Blue Oven</meta>
    <meta name="source">model-written demo</meta>
    <meta name="title">Great pizza, loud room</meta>
    <meta name="rating" type="json">4</meta>
    <text>The pizza was excellent. The crust is thin and crisp, but the salad was tired. The staff and the music were far too loud. We paid by card. Worth every penny!</text>
    <sentences>0-24 25-78 79-121 122-138 139-157</sentences>
  </document>
  <document id="en-02" language="en">
    <meta name="product">The Copper Ladle</meta>
    <meta name="source">model-written demo</meta>
    <meta name="title">Lovely soup, slow evening</meta>
    <meta name="rating" type="json">4</meta>
    <text>The fish soup was rich and perfectly seasoned. We came on a Friday with two friends. We waited forty minutes for the bill. The terrace and the garden are charming, but the wine is overpriced. I would happily go back.</text>
    <sentences>0-46 47-84 85-122 123-191 192-216</sentences>
  </document>
  <document id="de-01" language="de">
    <meta name="product">Zum Lindenhof</meta>
    <meta name="source">model-written demo</meta>
    <meta name="title">Solide Küche</meta>
    <meta name="rating" type="json">3</meta>
    <text>Das Schnitzel war knusprig, die Pommes leider lauwarm. Die Portionen sind riesig. Der Kellner wirkte etwas gestresst. Für diese Lage sind die Preise fair.</text>
    <sentences>0-54 55-81 82-117 118-154</sentences>
  </document>
  <document id="fr-01" language="fr">
    <meta name="product">Le Petit Héron</meta>
    <meta name="source">model-written demo</meta>
    <meta name="title">Un peu cher</meta>
    <meta name="rating" type="json">3</meta>
    <text>L'entrecôte était tendre, mais le dessert trop sucré. La serveuse a été adorable. Nous avions réservé pour vingt heures. C'est un peu cher pour un bistrot.</text>
    <sentences>0-53 54-81 82-120 121-155</sentences>
  </document>
  <document id="ja-01" language="ja">
    <meta name="product">月見食堂</meta>
    <meta name="source">model-written demo</meta>
    <meta name="title">また行きたい</meta>
    <meta name="rating" type="json">4</meta>
    <text>天ぷらはサクサクで、味噌汁もおいしかった。店内は狭い。駅から歩いて五分です。店員さんはとても親切でした。</text>
    <sentences>0-21 21-27 27-38 38-52</sentences>
  </document>
  <document id="zh-Hant-01" language="zh-Hant">
    <meta name="product">山嵐茶館</meta>
    <meta name="source">model-written demo</meta>
    <meta name="title">茶香但人多</meta>
    <meta name="rating" type="json">4</meta>
    <text>烏龍茶很香，點心也很精緻。假日人太多，非常吵。位置很方便。</text>
    <sentences>0-13 13-23 23-29</sentences>
  </document>
</corpus>
